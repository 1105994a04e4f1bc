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
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 1, '9f32a79c-4420-4b1f-8705-fccf361db63f', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 2, '230f34ed-ff03-4128-a46e-9f2fa0dffa39', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 3, 'b8b744ea-b2b2-4ea6-9a16-ac8dff393963', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 4, '50ca796b-474a-4504-b9ab-0402cef4a222', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 5, '45f75e5a-c1d2-48b2-9b5b-da109c466967', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 6, '8933baf6-9b60-49bf-836b-b015eae4f7b1', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 7, 'b89dab2b-39b7-4522-97e5-b5e7e0405d6f', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 8, 'ed94bfd8-b364-419f-a390-55b8d52ce3bf', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 9, '78840f0c-a9b9-44e5-99de-443d214c2265', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 10, 'ddb815d3-d142-4cc8-951d-f2565981007e', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 11, '51a61aea-ccc8-4bd0-9bc2-d58f5886c552', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 12, '4db6b699-f0d5-4dd6-9df9-12d4f3d276d2', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 13, '87ec03bc-81a9-4ad8-bf5e-3b655dafdb2d', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 14, '4300bf4a-d6b3-4e64-97ef-c8a421b3f721', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 15, '3c3bc658-c016-45bf-92c1-ac42d14499f0', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 16, 'd1ff223c-0858-4d84-8a70-07d5b8bd04d7', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 17, 'a18ba3b7-0509-4775-806d-276a3fb1f812', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 18, '869b9edf-98f1-4afc-9c92-16dee4f244eb', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 19, 'ff7e04f7-9e02-4044-a827-f0c76829a035', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 20, 'aac48dd3-add7-4d9a-a8dc-ba21237409ca', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 22, '79a5b506-2bb3-4b1a-8d12-8f10611e4da1', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 21, '58276859-7a0b-44bf-aebf-ef106ea3c8b0', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 23, 'fad4104f-aa42-4cc4-92af-43008bd334ff', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 24, '80e0ebb5-663a-4bd6-96c6-eaf499235761', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 25, '1f29841a-e31b-43fa-a5e0-f49759af7328', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 26, '3682744a-f4fb-427d-8c86-501678da5524', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 27, '57d54caf-7b01-4d2b-852b-c3586f41081c', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 28, '0bab556e-8f8b-45c0-b32c-d41208829f16', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 29, '85786c69-525d-45da-99e6-6cfee2b6b917', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 30, '29145d81-3ff0-408b-bf43-4c6bc64f8d64', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 31, '4b68ebe4-04cc-4d5f-9dfb-35d51433db8e', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 32, '8979918b-e3f2-48e6-b43b-16b69b736b65', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 33, '41e07bd7-4023-467c-9382-f284bcc7be23', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 34, '304783bd-a3ac-4b70-b01b-3a5e03854df5', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 35, '2dd02942-b453-4a2d-bf13-7e64fe8a0127', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 36, 'c967ee0f-c1ef-4ad0-8ac9-bb80892a9ce1', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 37, '3a727b42-e324-41ed-8b67-4815b676b788', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 38, 'e1a1ffe0-29b8-4fc4-a838-ce68d1246e26', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 39, '57907887-5a57-43b3-9ceb-037b7295c94c', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 40, 'e9ff8097-427b-48f8-a0da-c1ec60fee839', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 41, '0e30c871-aa4b-4768-b5d5-0b34eff59556', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 42, 'f172ec03-f682-48a7-ae93-e88cbafb9c57', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 43, 'df86fcf4-73da-4346-9921-1c7d426ae967', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 44, 'e43a73b4-f940-4ae0-9e6f-e239c41feb1f', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 45, '2e35f426-5776-429d-a311-1879cd994279', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 46, 'ec642877-1b42-40d5-9482-1f52d70fea8c', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 47, '7fc2396f-8f5a-463b-b005-f86ca4153964', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 48, '9cf3806b-2ec6-4a2e-beae-b8ec8123334c', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 49, '722bb26a-8849-4d33-a53e-330c94b1dd40', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 50, 'f76cd47c-2372-47ff-8367-28f123c2682c', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 51, 'f7760034-7067-4247-b0dc-da42de3a7876', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 52, '8c87c8a6-55f8-42ae-9466-2e4ac574cfbf', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 53, '178594c2-8564-4d07-9819-39622df792e4', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 54, 'fdc4f163-6ab2-4d5f-8048-1d7cea3c0fdf', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 55, '7b75ff34-a41c-4d0f-88e3-57839dc5cdc0', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 56, '52f5e060-d87e-463b-b75c-08460b733302', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 57, 'e682ebb8-8ae5-4fe5-8c13-c1b77430746d', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 58, 'e9026b0c-f65b-4211-8e10-f1e8fc99c5c3', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 59, '2a73bff4-5451-4237-94f1-a15c81237756', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 60, '00b30d51-0ddc-427f-89f6-dd93fdf51b53', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 61, '36460116-8565-4b16-b431-491f8960052f', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 62, '5ad02b26-27a3-4184-8cdf-4616d941a0f5', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 63, 'c0e84b44-fcf2-4438-a9a7-5c8ba994179f', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 64, 'e5768e5e-9ab3-4e44-8cee-e06357957b11', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 65, '83c2b51b-cc10-4168-8740-ed230b107bb0', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 66, 'b867fdd8-d104-4ee0-9e99-3ff224a99239', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 67, '05e46909-eace-4050-9841-14e6692aa07c', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 68, '5b25b7bb-ff00-4247-866f-4d1e3ee402e0', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 69, '4868eddf-70e9-4873-ba10-f4ab0a704398', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 70, '58b304a0-cc59-4442-9ee1-486c0c5aa20a', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 71, 'e3c89a8e-d7a3-4d83-91d1-8bca15b3060d', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 72, '74af9040-0e6c-4343-b51b-785415a9bd0a', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 73, 'a510c214-47e7-4400-be44-3c6d86347f77', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 74, 'b1cc5cb2-ecdf-45f7-b92f-6c67196bd192', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 75, '6cb26c14-cdc4-4ea6-9ea7-94aa1fbb9ce2', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 76, 'de81bb66-6031-4335-9922-ba6cb8ac31c5', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 77, 'f51c3ee5-0abe-4c81-bfd0-afcf97f89524', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 78, '4fb9a907-7a7f-48e8-9a09-3ad760307d23', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 79, 'b863b45d-076c-4b64-87e1-4ccbadea99a7', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 80, '29a7ca81-f86c-409d-aafc-d31b3d856152', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 81, '7f540eab-bb85-4fe4-b82c-6ff176a42cb8', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 82, 'c76378af-5285-4e71-a6bd-1cb5d5baddbf', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 83, '2a2ba783-50fa-4212-aba6-44a2ecc9aaab', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 84, 'ada2e0ed-0402-4be4-a18c-6ca177f3d829', '{84}', 195, 197, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 85, '4da39292-acc3-46c9-aef8-4156b9590e68', '{85}', 198, 199, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 86, '17f28e17-3a3f-4b26-b185-c46df784d690', '{86}', 200, 201, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 87, '30e5b396-c8f4-4e63-9074-f50cf473fd76', '{87}', 202, 204, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 88, '6062bd7d-f6ee-4e53-8c8c-30d8afd58894', '{88}', 205, 206, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 89, '192c651c-41d4-4acf-9df7-6218cd954872', '{89}', 207, 208, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 90, 'c8cdeb33-e1f0-408e-8316-4df43e9114c5', '{90}', 209, 210, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 91, '2be32e33-f953-45e0-bfb1-0f12b3fbc0b1', '{91}', 211, 212, false, NULL, 80, 91, 'chat.1', NULL, NULL, false, NULL, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 92, 'c132dc93-c38e-4379-b66b-ed6c6039d765', '{92}', 218, 219, false, NULL, NULL, 92, NULL, NULL, 'be6ee27e-c849-4b4a-aee6-f0677dfaa756', true, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 1, '8d187672-5382-4138-b695-40515a9440ce', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 2, 'bcdfed0e-abd6-4e83-8e75-c175ac4e87d2', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 3, 'c70a89f8-6886-44b8-897f-cd70dcf1cba8', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 4, '4befc6c8-d26b-4e79-8e5c-f5d56c29799a', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 5, 'd0943ff7-2685-4607-9063-707e7f3a5df6', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 6, '3724b0df-be6f-4075-8ab4-442c6d35179a', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 7, 'fdee72cd-320c-4ff3-bea3-74d08d825934', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 8, '0e8fe3a8-2538-4837-b588-2e429daee8b6', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 9, '9a31d594-c302-440a-ab5e-2d0ab57fa9e4', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 10, 'b51aed7d-0dda-429e-a6dd-8e276a58403f', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 11, '43c3f4ba-373d-4913-8b6b-d31ab4ff248e', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 12, 'c313f3d7-88b5-4d1e-a84e-1dc0e42734b8', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 13, '74d3b97b-4d77-4ea1-8251-20e0570eb3fb', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 14, '47996325-e6f8-4e21-8bc9-f00f240019f3', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 15, '3fd53345-e97d-4ad2-9e60-7154bcdb0d13', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 16, 'd6047dc2-99b1-4579-aced-c3337293b0c4', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 17, 'db16a865-cb7a-45a9-ad14-19b5c42902f8', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 18, 'ca2a5014-d202-4e0d-bfd4-4f1ba50a6c72', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 19, 'da62d8fc-08e5-465b-80e4-b75fa75f1b26', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 20, '340b0636-ec25-4f80-9288-12a70b925525', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 21, 'd8da9896-23ac-493a-8ae5-11f7947b3e7e', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 22, 'd20f512c-d594-40cb-9dc2-92dd5dc91355', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 23, '3c455011-6bca-4e22-a8b2-5d6486870d32', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 24, 'eb0d4e2d-62fe-4a4b-a4a4-265d2dbf2db3', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 25, '49811e88-7ae9-4109-90be-5bc3723a9e02', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 26, 'effc130f-7c38-443c-b8f2-d00983b45ee3', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 27, '66544fbe-2468-4080-97ed-2525e244a0df', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 28, 'de2793ff-5c67-491a-9177-cc796d331bef', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 29, 'bcac90c1-d1ae-4c57-97ff-c2693bcc88a7', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 30, 'ffcd7702-1962-4c60-83f5-9c191bb481c3', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 31, '1c5232b3-2bf6-4594-8727-6ec0e7ae3f07', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 32, '81f351fd-b952-46d6-b5c3-854535d0db95', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'cad6c061-e513-4f94-90ec-90a5836b2dfd', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{51}', 'star', '{28}', 'true', '', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{52}', 'star', '{28}', 'false', '', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{53}', 'star', '{41}', 'true', '', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{54}', 'fight', '{26}', '[33]', '', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'robur', 'robur', 'robur', true, 221, 92, 80, 3, 80),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{72}', '1.1', 'Léa', ''),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{82}', '', 'Léonie', 'Léa'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{82}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '87.1', '{87}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '87.1', '{87}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '33c4aa972f23c60aded59baf4e2966e89403cddf38de84833f85b9554ebc736b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '879ae8b6b1a75f947086cef0040f4ce662274a14de1991d565e488b03fead771'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '83da445551b6233b64e3c693f18297925ada08d872973482a386a5505d85986a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'fa0c8566f7007572909a2567c0f5e5708dc2b5a45a7fd35c9c192e0af22ef8e5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8fdf0769527be732265a5aa26ab75e54daf6c6c6e4469b9cbf6e94b82634cc95'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '645e485f03c37f5fcee15d28d3bee89fdfc4dadf48dde3416e6897782c66dc91'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '101a0411bd2d9831d3124ee8b2607bae2bdaf634a5ad416a6b1bd0011d3be73c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":false,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":true},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '504ed73e22d662d190527483ad9b1e6c001bc230e454198d2949ca7e57b1daad'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '4445a4a76d8d1cc7fb59afe33ff6daf24c14c8a2f43aee766abd293007f0fad4'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '610b3a317ad5abcbc8e797349c0769918228c1742dc69132e0ba6a3e639a5574');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '1.1', '{86}', 'epilogue', 'She never flew again.', true, 86, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 91, 91, 80, '{91}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 71, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 80, 91, 80, '{91}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 72, 83, 72, '{83}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 73, 84, 73, '{84}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 85, 85, 74, '{85}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 74, 85, 74, '{85}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 86, 86, 75, '{86}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 75, 86, 75, '{86}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 86),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 87, 87, 76, '{87}', true, false, false, '', 'lore', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@87.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 76, 87, 76, '{87}', true, false, false, '', 'lore', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@87.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 88, 88, 77, '{88}', true, false, false, '', 'tick', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@87.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 77, 88, 77, '{88}', true, false, false, '', 'tick', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@87.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 89, 89, 78, '{89}', true, false, false, '', 'clock', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@87.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 78, 89, 78, '{89}', true, false, false, '', 'clock', 'lore', '{87.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@87.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 90, 90, 79, '{90}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', 79, 90, 79, '{90}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', 92, 92, NULL, '{92}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{33}', 1, false, 'won'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 1, '{26}', 'On the stairs', 1, true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{84}', 0, 84, 73, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{38}', 'threshold', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{39}', 'threshold', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{40}', 'rescue', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{43}', 'threshold', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{44}', 'fate', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x106717792d5455d8c484ceea47446fa49924f442248ff05a64231e3bd0228d46', 'c00d3d43-cf83-4b55-9dfe-08026ae9c440', '2026-12-30 19:58:42.529475+00', NULL),
	('\x976b9a62a7f61b9ca0da44ca11c3033ff6c0f07388b22c58d1dbb6e95be37d5d', 'c00d3d43-cf83-4b55-9dfe-08026ae9c440', '2026-12-30 19:58:42.54313+00', 'Léonie'),
	('\x6cb233739662458bb0fced622814ad9f159ba421d2173e620cf44dc7766e156a', 'e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '2026-12-30 19:58:42.922642+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'gm', '{87}', '87.1', 'storm', 'storm', 'Storm', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'player', '{87}', '87.1', 'storm', 'storm', 'Storm', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '1.1', 'Aïsha d’Ys'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '2.1', 'Tobias'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '3.1', 'Sailor 1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '3.2', 'Sailor 2'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '5.1', 'Mistake'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '4.1', 'Vane'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '4.1', 'Captain Vane'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '55.1', 'Guard 1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '55.2', 'Guard 2'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', 'Coat'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '62.1', 'The sawn beam'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '76.1', 'Mole'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '87.1', 'Storm'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '1.1', 'Ysolde'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '2.1', 'Bram'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '3.1', 'Joss'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '5.1', 'Courlis'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '453ddf96-e00b-42ed-a031-a90f29b52423', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 'be6ee27e-c849-4b4a-aee6-f0677dfaa756', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'c48f723a-a958-4236-b27b-f10b9af71577', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 'cad6c061-e513-4f94-90ec-90a5836b2dfd', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', 'cdc40d81acbda6a5ec733c193c7ea53f4fc097bfb97f3421c761f2af2272f2f9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', 'ef42f783e8fd2f36b3517cc3f33968a84cd8b3c604cd5ad98f4704be66056262'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '4e3a2a2585f55f2887558b3cf1404fb5dac7696f666c41de12c0dfd0290f2c45'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '85f5ad2cb79ed1358ab565e3876ab71ffd0293519a18d2aedc2ce8c46088f5d8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '24d531c83ef16d0e502b8ac3886f4077705dc705f63d5bc10522b88562ce499a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '5ddc38e43acaedd03762643a9a7bf85ea4a3cbba465626b490d3056549fe1c03'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '0d28de8e18b05a4dfadc855ddb168c9bea2198e75be52aad55d242147ad3a3c9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c2a14005e689bb28223f7023ed05bf3d0fdb239800f498089d0af0fc2042cfa5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'fdb4b7d3f7fff0562307dd1a953a039ace77b181731584f64cb0b85296a312b8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', '9e48e1b49083593f8b316f776b7eefd43504b1c1f293d72d44c63991156c7242'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '87.1', '{87}', true, '{"id":"87.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '64274c62663f3a4a6cc4ea2922272ff79f73852f200d10e456f918843925acb5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '87.1', '{88}', true, '{"id":"87.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '9f33c5266f1dd5df160e0a95d54c16e61c1fb7054a46fb5fdb6392a1548d7255'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', '87.1', '{89}', true, '{"id":"87.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '8d78af9d333943b649f604b08c713db541ccfc8301e1f2a6a2a500d8986f7584');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T19:58:41.306125Z","data":{"name":"Untitled","system":"robur"}}', '\xe855c793604526a409d8aa4556930072f907473a639788d3b62a7ffbf0e592ea'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.306811Z","data":{"number":1,"place":[1],"id":"9f32a79c-4420-4b1f-8705-fccf361db63f","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x328bcf336ac40d8cb343cc7a436110116a690fa353136f60cbf2304c0032d4e6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.306811Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x00790ba8401bc63429db7b5aa6985104b71b6e9be0bef0067005300391e6d4b8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.337411Z","data":{"number":2,"place":[2],"id":"230f34ed-ff03-4128-a46e-9f2fa0dffa39","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfe19d3ec6982e9535bd665750dc0da01de0e491fef87cb21610ffe742ebc0aa2'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.337411Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3978fb4af3cbcec4f4e605768b1cbd8665c08c2f566f1ee28fe530eb7ed08ef0'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.353446Z","data":{"number":3,"place":[3],"id":"b8b744ea-b2b2-4ea6-9a16-ac8dff393963","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacf56cb68ac455acfe152e6c33ad39b446839191f66dbee8f138c9d0d96b64a8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.353446Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x31ca26ab00df2fef4b7f14c8e6dbc135ccc568ad8b64433719a9f3c952587f47'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.353446Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3da7a0f221b524982d6f0d5681a6145b2f23f94b95ce9ae7e632fcfb80bd507e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.367783Z","data":{"number":4,"place":[4],"id":"50ca796b-474a-4504-b9ab-0402cef4a222","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58db8acdaba3312d9b79f57a5b0e9d3bb7bc9c17f19ebd88cb11109b364182d3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.367783Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x451158ecc043d8ff16c00b0f48980cd45ec2342409f3e2e8002ec926f3394a3d'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.380772Z","data":{"number":5,"place":[5],"id":"45f75e5a-c1d2-48b2-9b5b-da109c466967","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf483237d16cfafb40fc9163c73e4833671b0ea2826db9f767cbbc3c8bbb36bfc'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.380772Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7038b86f1022ed26cb1622dd91207a1c1bf7eee4bab755b631aee0016402b364'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.388418Z","data":{"number":6,"place":[6],"id":"8933baf6-9b60-49bf-836b-b015eae4f7b1","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa11c1899c7be995a85fec67249274b9a7019080862a723626e988f6794c0676b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.388418Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb60db6ee235e3d7708f46076306cc145a26d5fdeaa84236d1b24869858e6f0d8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T19:58:41.388418Z","data":{"character":"5.1"}}', '\x3959b48139265cde2956167f5746d24b9dd0c9ed899ca0d9d8e22c3b6eb5a405'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.472487Z","data":{"number":7,"place":[7],"id":"b89dab2b-39b7-4522-97e5-b5e7e0405d6f","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6501b5a0d90dd45f6f1fd1b54e9a3be01a7cb8075a3254cd928b1f50f655b24c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T19:58:41.472487Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xdddf8b6a3b7f7e679b21b1a91b048cf306de3a46b0ffed2e0c4902f63b97ee34'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.477382Z","data":{"number":8,"place":[8],"id":"ed94bfd8-b364-419f-a390-55b8d52ce3bf","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb21f3d10f4fbda5f6ab432bdc5e7981e6b8292ab529136c67c7f8d07d2c25131'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T19:58:41.925170Z","data":{"character":"55.2","benched":true}}', '\x7fb86c5c4a9022813b124a15048db1e6a9008df8ca3eb517dd5654209557adec'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T19:58:41.477382Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x0e03b6356bc53cebce08eac00b12467bbbf7e8c09c50a2df0ed8495c106a24be'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.481905Z","data":{"number":9,"place":[9],"id":"78840f0c-a9b9-44e5-99de-443d214c2265","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b028cbcc8c75555264ceba2807b84292cfb4b4ec14a0bc97a2ea08efe4b05ef'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T19:58:41.481905Z","data":{"rule":"nemesis_lock","on":true}}', '\x62452c15cd00893d6d7a3f9fe2910cbff024f265dcaacc01a95d45caa7cd960e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.483128Z","data":{"number":10,"place":[10],"id":"ddb815d3-d142-4cc8-951d-f2565981007e","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23d2169920f1aa1f5f264b1711eecf931939692a4098d7853c7acd2c4e522040'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.483128Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd2a006250d313a8dcb7c658cca9c195e6d0055d0c09b5dfe1b0852c196226114'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T19:58:41.483128Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xb9e9ebefbcc6b29848ae15b28c77087f325522b0132ef2da52fb0a338bf66950'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.531998Z","data":{"number":11,"place":[11],"id":"51a61aea-ccc8-4bd0-9bc2-d58f5886c552","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68888aabdfab237e8be9e33defbc23ec28f85624b84c901b118ed2624e4dcf12'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T19:58:41.531998Z","data":{"rule":"zero_trait_out","on":true}}', '\x6825e5fba6e7b946684b7fbdf006734ddf50b26ad6158b4845804c8c6d5df2c1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.533139Z","data":{"number":12,"place":[12],"id":"4db6b699-f0d5-4dd6-9df9-12d4f3d276d2","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf0620c5c8bf7e4c8213b43c084b19c49e7b5c7f2b2218a586b1f11572a03993'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T19:58:41.533139Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xc24a789b200eebcafc8de7acd9a92e86859ae742b630b70dcf17c62a846be609'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.541784Z","data":{"number":13,"place":[13],"id":"87ec03bc-81a9-4ad8-bf5e-3b655dafdb2d","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63eb9340fd676c190332dc1d7bd865bb38958e524684b498e68f12fdaec74b0b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T19:58:41.541784Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xb52540a645b5a1e8534558b89b9e6a27bb4aa263d8afc4c5aa442f40e01fe397'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.541784Z","data":{"gauge":"alice"}}', '\xbdf04e04a674a43c9342587fee3ed712406f6288d2309928781e160afb369522'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.544704Z","data":{"number":14,"place":[14],"id":"4300bf4a-d6b3-4e64-97ef-c8a421b3f721","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39ec7cf8af35e8f802e54854c2d0a15a933a36cbccc0d58c67c699e5a047202d'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T19:58:41.544704Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xf47ce26aba9bce72cb4c61cb6fac64576db5bebdbca011f432ae5f68d011b0e2'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.544704Z","data":{"gauge":"alice"}}', '\xb6ed06fdda6553e2cb9e216705b9d88a04b5afe6508758dec7f51bf6298a0ce1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.544704Z","data":{"gauge":"vertigo"}}', '\xa33352b2a91f8372a5e306c689067d71d2a12514665f5aeb3340b737d947dd20'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.549774Z","data":{"number":15,"place":[15],"id":"3c3bc658-c016-45bf-92c1-ac42d14499f0","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1b633447a9fd3cd06f34b767cd669d1b60d858dcf452938e099ae5221a99ee5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T19:58:41.549774Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x597f28442717bb5e83a8d1f20412581a5ae05f9c53e17297799e5153a40e733b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.549774Z","data":{"gauge":"alice"}}', '\xec5b3c4c264dace10523ae91d2e5bd1bed786bca39e361704d87228afcadd8b4'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.552470Z","data":{"number":16,"place":[16],"id":"d1ff223c-0858-4d84-8a70-07d5b8bd04d7","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4831cd61e2f500d8d1ac488a6cd3178251f734cf46d4e6488b09c254366afcb'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T19:58:41.552470Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xbcf42bc61e873b3b94a2d792b037fceb074387c4cef0c8766546795cc9876b6b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.552470Z","data":{"gauge":"alice"}}', '\x4b1a6233fb1302194af25cc17e4330fe598162504c4a54e8a4bc340122d64d9e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.554628Z","data":{"number":17,"place":[17],"id":"a18ba3b7-0509-4775-806d-276a3fb1f812","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a8ba27dfe327c3d9c4a43a139357358ac6a579d2e37e8491b15664661c88838'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.554628Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfe3c66babb8b109374fa304ac9cb13300ee8e5b1d6a1a83cb516978b1effaeac'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.784539Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf44c8b633779a93ffb90e19cbb0a24df1d4952894e1785de986bd35fea9903d8'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T19:58:42.843330Z","data":{"archived":true}}', '\x58a62a60020d57f1d53792d1468552c439521ca0b2c4dcd95b8f6365382c7ebf'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T19:58:41.554628Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x3c2be66915e75550319cecb3441111f1db0d6a7b39f2083766f51dbb5908b755'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.597375Z","data":{"number":18,"place":[18],"id":"869b9edf-98f1-4afc-9c92-16dee4f244eb","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd2a6245615fcc3dbd6ad78a56c964146fa35a4db1037c333c28fb2792c4e76c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:41.597375Z","data":{"speaker":""}}', '\x7aa0da8d63d61f47a6e1df9745fec2bfa7163923e435d1e957a140999b98a614'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.598449Z","data":{"number":19,"place":[19],"id":"ff7e04f7-9e02-4044-a827-f0c76829a035","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd76fed15132173b937b9114b4fb3fc1bfe0c8863767edb642c9e7f63b8b4e4f3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T19:58:41.598449Z","data":{"action":18}}', '\x130b4538de45c90a3ef54c97f616f87ea87f50416d7acdfa7d8817bdc7fe9188'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.640697Z","data":{"number":20,"place":[20],"id":"aac48dd3-add7-4d9a-a8dc-ba21237409ca","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe2823cdc11d83fb6614e3bc9a13609ead07ae87a96b07808cab06442d2a7d344'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:41.640697Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xfc3f9f6837e4b091784a9dbb96e52522f5b006423f031e85357fce315f738051'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.640697Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xe0eca6c46af08b4e2a880482f2326268a834d651f2481a35a4255db4540385e4'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.643825Z","data":{"number":21,"place":[21],"id":"58276859-7a0b-44bf-aebf-ef106ea3c8b0","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf240844c0ff95041bebd7d511a2088d9ea168e45969b406aae5a485c82b5071b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:41.643825Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xea9922a8aab60e344fef07dcb6d91a955a4a355059c0bfcd8b053024716d3c3f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.647116Z","data":{"number":22,"place":[22],"id":"79a5b506-2bb3-4b1a-8d12-8f10611e4da1","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb58b73112f68167250353cd834921935188477ea9d3d4ddd05a9f119d439e6f3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:41.647116Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xdaf6a78c0e91ef9314684eed40420b762139c2e799ec92ae240dae10f93a6d29'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.650135Z","data":{"number":23,"place":[21],"id":"fad4104f-aa42-4cc4-92af-43008bd334ff","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x052294e00ca5183110f166bb1c10ec9a18303945016257ca61e1bdf8c5071575'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.650135Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x69536b40e7405f07090b6f715c2221f181cb40811be45302c4aff2ccb48780f3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:41.650135Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xaadff8f5bd18da5cf848cc92ea1fe4586db0b23e034d047791980b0331bdce60'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.698266Z","data":{"number":24,"place":[24],"id":"80e0ebb5-663a-4bd6-96c6-eaf499235761","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9521108c9de956df46f295547b9f999e6cad640fdf2420c66ce3985ada741122'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T19:58:41.698266Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x3dbc54377db95c958a9c974f79e6cf4164efeddb91471c095a93d9e6952d6f1a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.702094Z","data":{"number":25,"place":[25],"id":"1f29841a-e31b-43fa-a5e0-f49759af7328","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01c0dc440f3ae97210bbfff8dd56c8b019d2da4ea82ea67040d863d93458aa04'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T19:58:41.702094Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x3768015156a1de772104ea1e261ce0a64eff295694981304475f16d5344fa827'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T19:58:41.702094Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xe9f1fc3cec0d137de40ed24de94aa63c8b85d58636cdfd17d2c5b1650237ef54'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T19:58:41.925170Z","data":{"character":"55.1","benched":true}}', '\x28f453d206552e36ea0322a93e542fbb3228ad942006d6d864166b102ea0bc83'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.705775Z","data":{"number":26,"place":[26],"id":"3682744a-f4fb-427d-8c86-501678da5524","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b1e5e6a4a1a87be978d262310cbdb03f85c4803440f8ef14f0c581c2b94ba42'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T19:58:41.705775Z","data":{"title":"On the stairs","lasting":true}}', '\x91f0f46eeaf10701b752268ecd8588653713f9b2b1bc9100e555675e794eef81'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.708159Z","data":{"number":27,"place":[27],"id":"57d54caf-7b01-4d2b-852b-c3586f41081c","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3862b3dc7df2f0edbfce9bc9daefae2b77d07b352c532f8c18e815d8c99ff07'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T19:58:41.708159Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x0bfd1600e9733ea4e329836e485d39db203f0c868c7c3d54bf4ad1d82bb6d51e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T19:58:41.708159Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x36a51c03a0fbb5de45f67c832294226fb25a00d51e1b0cc91c460ace738ba481'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.710568Z","data":{"number":28,"place":[28],"id":"0bab556e-8f8b-45c0-b32c-d41208829f16","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x033f5aa41e5150baa6bf28e8cff347f2619be27f453ff863f01d11e284852396'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T19:58:41.710568Z","data":{}}', '\x476168d8ec26dfecad722da62449c1bc7adcd662fef0630fd13f5d56786a4370'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.711417Z","data":{"number":29,"place":[29],"id":"85786c69-525d-45da-99e6-6cfee2b6b917","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa89f078750b7efa43aa1fa6b0a0452945039c8b562c75f3a7ae570bfa1db596'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T19:58:41.711417Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x846c4ae1aaea21c63a502843f3527a0d9de5c9f73961526982c71ffdd014ac64'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.713278Z","data":{"number":30,"place":[30],"id":"29145d81-3ff0-408b-bf43-4c6bc64f8d64","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4600abcccc9a9fef736225a0a315f82cb155e1b84fe77694308dd8007765a114'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T19:58:41.713278Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xdd794eb818e17e807edeacbde2f1c41ba8d00183b5dbd4fd61e9135e853d7c37'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T19:58:41.713278Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x75cc969de4b66525da48fd7088f8fe0d39e9461315ef54b1cbb94c9301116edc'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.716911Z","data":{"number":31,"place":[31],"id":"4b68ebe4-04cc-4d5f-9dfb-35d51433db8e","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x512f4852a9fa8dbf95eb1b7b3172a347582f04a69031080fe7170434ca86d7bd'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T19:58:41.716911Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x4fd58aa5810f44494cd63bae0bf2900f777023f49a86cf7d2fa3663f6823bf66'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.718464Z","data":{"number":32,"place":[32],"id":"8979918b-e3f2-48e6-b43b-16b69b736b65","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e6acc8d846ff60d497647ff996bab0ca8c97847ff765cfae66641ea230be0d7'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T19:58:41.718464Z","data":{"character":"2.1","use":"defence","target":null}}', '\xacd2843f7cbfe2a1cfc37c029bd6df4a28e60b7db2a310debb1222e5c3bf4b32'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T19:58:41.718464Z","data":{"character":"2.1"}}', '\x204a155674b65e7d68296e3e490d3a9f9c16e4531965001e0d6b5101f56b5d8e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.720178Z","data":{"number":33,"place":[33],"id":"41e07bd7-4023-467c-9382-f284bcc7be23","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf01575419760c95845ff3ab5d89ca5de51412519bbab5d730110a6e576cef7b7'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T19:58:41.720178Z","data":{"result":"won"}}', '\xaa81a393bfac91d4967975b95c5c84855ef3431a757d37e61c79da6ccf2874df'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.722534Z","data":{"number":34,"place":[34],"id":"304783bd-a3ac-4b70-b01b-3a5e03854df5","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82759da97e8a83de146174c7a2b926b0c5f25c7dc8c877b5c348a19cdc81246c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T19:58:41.722534Z","data":{"character":"1.1","trait":null,"points":0}}', '\x35548f0f4ead399624659fc628dd31cafd8bac5ff75f654f460a7c3f237ba5a0'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.724236Z","data":{"number":35,"place":[35],"id":"2dd02942-b453-4a2d-bf13-7e64fe8a0127","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cc864a890b0b0db8bd7906671f9795fde3fd019d6d0ed4684833dbbb23c512b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T19:58:41.724236Z","data":{"character":"3.1","fate":"retired"}}', '\xe4faa47505158b32014797239a613ffaac397ba32eeffab1ef671643ea879e79'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T19:58:41.724236Z","data":{"character":"3.2","fate":"retired"}}', '\xdb5a2941ac9017b732e560602d49d285b0ba12f15ab97766326be37a817e4dff'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.726579Z","data":{"number":36,"place":[36],"id":"c967ee0f-c1ef-4ad0-8ac9-bb80892a9ce1","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb78ae4575854e2fca95d2e5a245258b5f06c2cfff3f6faa5bbcc057fd31cc9b9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T19:58:41.726579Z","data":{"character":"4.1","sheet":true}}', '\x69641f61c4ea5c3393470ec46f5fc2fbd307c363825f7abda78b5b19dd1f24dd'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.742868Z","data":{"number":37,"place":[37],"id":"3a727b42-e324-41ed-8b67-4815b676b788","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1245914f371e1e00d2822013f2ccd84c191534570b00525c776d752efad51b9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T19:58:41.742868Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xaba138182ec1fd2a6853ec5fef33c74552543ec5b024130bc46cdbfad649b9d8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T19:58:41.742868Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x36a6d2d66d4da5ca729c64cde1ad8b3d46ae750d32a1d375e7e165185960de8e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.759920Z","data":{"number":38,"place":[38],"id":"e1a1ffe0-29b8-4fc4-a838-ce68d1246e26","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39750d31e586f88efa665c05cd7ea9171fcb1c0fbe8a231ac235e49ddb0f0d58'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.759920Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xd29d0d4b3bbf8645c976a0ae59111020f56293cc6be12226dcc508e931baadb1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.762082Z","data":{"number":39,"place":[39],"id":"57907887-5a57-43b3-9ceb-037b7295c94c","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4e113d4cda44da3c97c8b5aaa9f338227cf8bad4ff10c4049ab4eea9af1fbc7'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.762082Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x044fdc06dc12165b685db6fd21bd4deeb3dfe793a17791e185051cc1a701fec6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.764444Z","data":{"number":40,"place":[40],"id":"e9ff8097-427b-48f8-a0da-c1ec60fee839","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb5b79deb543ecc342ec1f7d7413e657f0321b09e01534d79d703785325bae6f5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T19:58:41.764444Z","data":{"character":"2.1","helper":"1.1"}}', '\x61f8f7a992b364aa0aaa3f62b4c8814360d7e6611cc417bd58bac20ab44b3774'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.764444Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xa07aac4014c4e59f8a9a2064b271e89a4769c73d3e844abfc5b9f5dd794ecfd1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.766371Z","data":{"number":41,"place":[41],"id":"0e30c871-aa4b-4768-b5d5-0b34eff59556","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14f642f035ad212b63923e40c85760eb8641b57d0c38b195bd6fa7646c90d4bd'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T19:58:41.766371Z","data":{"ends_fight":true}}', '\x2d73d5460088ddce9905c9d34a8a4d20183c7b7486e1e502b8a781c59a42d278'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.768619Z","data":{"number":42,"place":[42],"id":"f172ec03-f682-48a7-ae93-e88cbafb9c57","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6c546eeda1baac189923b0f9a2c2572bd4b4b34c3a343518faadb5c527ba6d7c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T19:58:41.768619Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xf61e1229d329e40a0c7511a804780722e7c05967c8fede95eff0e7b0529e3aeb'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.768619Z","data":{"gauge":"alice"}}', '\x0bd612e7afe3c1fe5f47fe5e2e38711e8f9509a133d9105352312c4456651b3c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T19:58:41.768619Z","data":{"gauge":"vertigo"}}', '\xfdca5a659dcfcfa021717e9bd0cd30b3d6d93df23b9f396736acf9fafedeb8a9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.779112Z","data":{"number":43,"place":[43],"id":"df86fcf4-73da-4346-9921-1c7d426ae967","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5feeac32f6221a0f77ceb328ed211d31f1025e084f9feeea035af4d3e06ca4f7'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.779112Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x70c6a0cdf00bae7e8eee622c78c1c228434d747d8cd61ecf3db4563ec09ddcbf'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.781141Z","data":{"number":44,"place":[44],"id":"e43a73b4-f940-4ae0-9e6f-e239c41feb1f","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x965ba2e5e007e2c6e11caa14fefa142b663005d6ad6d63012cb0a79220e22ef5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T19:58:41.781141Z","data":{"character":"2.1"}}', '\x7debffffb4cc3451e915d610590503334d0dd22c98a757011e5cb683ea330fc8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.782504Z","data":{"number":45,"place":[45],"id":"2e35f426-5776-429d-a311-1879cd994279","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe95b368cdfeb51cfcd0ce51891c5f956fe6baa6835f183fd9c87937b03bad804'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.782504Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xbadf09f251c16e891606b4e116707e106257de512f620326c04a0da7d7aff37f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.784539Z","data":{"number":46,"place":[46],"id":"ec642877-1b42-40d5-9482-1f52d70fea8c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c29f3f40ba72b13e7eb02b301984c0e916180fb6b805d6f0f19832dd43b65d5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T19:58:41.784539Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x36cdc5bcb96f59cc03aac972eb1a41c5bb8548de32d85e04a498b31b9d95c919'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.814049Z","data":{"number":47,"place":[47],"id":"7fc2396f-8f5a-463b-b005-f86ca4153964","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a44a37e603a1a3faa9b2e106e28c2916044e71810742feb7f58fcf861dd641b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:41.814049Z","data":{"speaker":""}}', '\x0a1775f7e444e1bdeaac408a0f751e9cfc8a380b34603fdf276bf0b9b2edb09c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.815141Z","data":{"number":48,"place":[25,-48,48],"id":"9cf3806b-2ec6-4a2e-beae-b8ec8123334c","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ea39d34ec79d1dc81682508669eb92bbbfac9d0c0b360401fbbc6f364be685d'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.815141Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x97e227792497c88f338e4f30ba137d47d3146157b17f03db9606d0bb5e99c548'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:41.815141Z","data":{"speaker":""}}', '\x8724c1382ec70f3c6d1226bd57c1882d1f1b687709f4bdd22ebcc7598dda594f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.855790Z","data":{"number":49,"place":[49],"id":"722bb26a-8849-4d33-a53e-330c94b1dd40","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a0c0849abad38aa8fdeeb7e69edbb743e2e529e6cbb2d67d020d31b23bff270'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:41.855790Z","data":{"speaker":""}}', '\xf1011f19ab4f25a49cbf4cb51f1f9d0459a7dd88a911e9ab1e6dda9885905c2a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.857905Z","data":{"number":50,"place":[50],"id":"f76cd47c-2372-47ff-8367-28f123c2682c","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56ea86e5c652365404ee440781cc69176e7a98199ba0e79ae15b3a49f0cfdc83'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:41.857905Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x4cb82cde6ff7c2b3764d5f998b3b5acfe0d9c43a7acdef73bbd9e5d541cc3d5a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.890563Z","data":{"number":51,"place":[51],"id":"f7760034-7067-4247-b0dc-da42de3a7876","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xffcafd1f54f3fbf284b179e7eb98574f852dcd81cc3aa0a74d8d65c1035ddfa6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 125, 'story.starred', '{"version":1,"at":"2026-12-30T19:58:41.890563Z","data":{"place":[28],"starred":true}}', '\xdfa7b25d735ccf4807a23a4dc6f36f53626c0f30e282a53f38dd2ac23c8f8aab'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.897127Z","data":{"number":52,"place":[52],"id":"8c87c8a6-55f8-42ae-9466-2e4ac574cfbf","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d04ccabee5a7b1d9b6f4279c6b881ec38a09f5c717dfc1bcdc18bb37c75ce8a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 127, 'story.starred', '{"version":1,"at":"2026-12-30T19:58:41.897127Z","data":{"place":[28],"starred":false}}', '\x7030d998e79471473d8fab3598840e986417d772f1acd539f476d2a8323b420b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.903681Z","data":{"number":53,"place":[53],"id":"178594c2-8564-4d07-9819-39622df792e4","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0cb2c8c12fa3c8a924efb7da9e333ab71294075740d1e1a03502f79c9014701'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 129, 'story.starred', '{"version":1,"at":"2026-12-30T19:58:41.903681Z","data":{"place":[41],"starred":true}}', '\xf444f91e240ab992331def5d3522b96ac07608d7d5af442de54a8a923d3f1308'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.910974Z","data":{"number":54,"place":[54],"id":"fdc4f163-6ab2-4d5f-8048-1d7cea3c0fdf","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x27cb863519e82c1931c7a81173cdb37e35fddec14fe92b99d4c4fccc3ebd2f43'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T19:58:41.910974Z","data":{"place":[26],"last":[33]}}', '\xcc85696146d71124601849028682a55763e52bb41e137b751f99227f03805c55'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.919583Z","data":{"number":55,"place":[55],"id":"7b75ff34-a41c-4d0f-88e3-57839dc5cdc0","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f3a0c14eabb9e0eeccbc9b175c90b8f4b6cf1373746b3475fad2106d2c4eda6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.919583Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xdf94fd159110fffa8aacbe70cdc1293bfddd0857a29c84ddbd16f39fb2957d60'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:41.919583Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x801ce3bc816f2314eea6bbaea5dc646019bf768dfb7886066af4888ffd1629fd'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.925170Z","data":{"number":56,"place":[56],"id":"52f5e060-d87e-463b-b75c-08460b733302","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf77f2927da6f22ba8c006a4f31bd5c79c1ff018a0b4c6474f8103976783b332'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.926766Z","data":{"number":57,"place":[57],"id":"e682ebb8-8ae5-4fe5-8c13-c1b77430746d","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x691635462a9cf66373f66151654740e921c43f78106033b2355fececf1ac6957'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T19:58:41.926766Z","data":{"character":"55.1","benched":false}}', '\x9678ddda7d74570b574860b823ba0ff5141d25cfbdf75ef3fb5b7bcc9e4d42f0'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.927968Z","data":{"number":58,"place":[58],"id":"e9026b0c-f65b-4211-8e10-f1e8fc99c5c3","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e255a94ec354676833d4e2a64f0a65d4706c0742af2826561027a0a3ea941c3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:41.927968Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x8623a45dec87f1925a4a560a638d18e33a98883182bf470f8496d4891a675f3b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.929811Z","data":{"number":59,"place":[59],"id":"2a73bff4-5451-4237-94f1-a15c81237756","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb16855837ab3682740590e08efb82547d20989f1c667d62216a6ce9a3317eb01'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 143, 'story.explained', '{"version":1,"at":"2026-12-30T19:58:41.929811Z","data":{"place":[58],"words":"They all bow."}}', '\x0d94ff9d8d09a83ec4072632144d3d549aaea2a17fe29080e446e777fb78df96'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.942985Z","data":{"number":60,"place":[60],"id":"00b30d51-0ddc-427f-89f6-dd93fdf51b53","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb940b0eb911e3407a448ff94b5b5c0b166fbb676b9e4e24d051afb4d983fca07'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 145, 'lore.written', '{"version":1,"at":"2026-12-30T19:58:41.942985Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x732e14f55ee955f661cbc8575731a86e2fdd8e8c888e10fada9123032b7748c1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.953025Z","data":{"number":61,"place":[61],"id":"36460116-8565-4b16-b431-491f8960052f","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9da4008164b9ad7950bb315df958e1971f6a64cc2823ee320a23ca748fea534a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 147, 'lore.written', '{"version":1,"at":"2026-12-30T19:58:41.953025Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x9d7b7864f9909b707e67284e477c377e099b51eac6994f438d7fdacebc954bf3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.960672Z","data":{"number":62,"place":[62],"id":"5ad02b26-27a3-4184-8cdf-4616d941a0f5","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1672cf89174d4559f600c6f12407db4d515723f9f86624626311b1f41434422'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 149, 'lore.written', '{"version":1,"at":"2026-12-30T19:58:41.960672Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xc40e846b3cfe9178849f756575be681177bbaa40e6bde58b391617666e8a93d8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.970237Z","data":{"number":63,"place":[63],"id":"c0e84b44-fcf2-4438-a9a7-5c8ba994179f","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74d9edd1e5b3b48f30605e4b471702f9ec120caeda1787406a1893f44b44a11f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T19:58:41.970237Z","data":{"item":"60.1","holder":"1.1"}}', '\xd1fadc5bd60c681f2c264e506f0e9aa6830ecb9861cf1581d218cc335c381a1a'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T19:58:41.970237Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xcc968d3e8030d235861e187388fd23f1ec7336d396ad5327bd070932d012c785'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.984179Z","data":{"number":64,"place":[64],"id":"e5768e5e-9ab3-4e44-8cee-e06357957b11","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f23b218884a10058205efce75f1ec0d677190b6007445e732bca80659a362f3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T19:58:41.984179Z","data":{"item":"60.1","armour":2}}', '\xd6b8ccdffa603dc7bead2fe6968c362dba4a2f3d698bd2a09bb89beaab4c61b0'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T19:58:41.984179Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x73a066b9a18f49c4d1b3073314cc2845fa0436428c550a00fdcb1882ebc1e17b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:41.992077Z","data":{"number":65,"place":[65],"id":"83c2b51b-cc10-4168-8740-ed230b107bb0","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbecaeda94ec1b94fe9daf8d9c6ae67e3b25f192dc72e8e1cc671736ac583a0a8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 157, 'lore.described', '{"version":1,"at":"2026-12-30T19:58:41.992077Z","data":{"character":"1.1","for_gm":false}}', '\x572b8c2bc3f0f4f1450434f8ecd6917cf365551a5e15e76d98a516079160b9a0'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.110703Z","data":{"number":66,"place":[66],"id":"b867fdd8-d104-4ee0-9e99-3ff224a99239","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1cebdcb9570e552cfd9241ee4baa3ac9526a24b8aa0b79668bead37f5df3db4f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T19:58:42.110703Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xae27c409786a459d21d8c6390b64d2eb9534c9b58173cd248a1999535a3266cc'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.125179Z","data":{"number":67,"place":[67],"id":"05e46909-eace-4050-9841-14e6692aa07c","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ddb8cc46d868e629b0a11821ccb188c844e69cce5ca9dcbf299a4b10cd30747'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T19:58:42.125179Z","data":{"thread":"62.1"}}', '\xefc0acd46fe14bd64833c3c2fac9a9d2ab44ebfe5ae5364f439e7ba2a721d08b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.136049Z","data":{"number":68,"place":[68],"id":"5b25b7bb-ff00-4247-866f-4d1e3ee402e0","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb605de14cbd9ce46d412c9ac562e4412af1fde3959befbd67c551f7786614a59'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T19:58:42.136049Z","data":{"character":"55.2","fate":"dead"}}', '\xec2dab55c6ea598bc32a196b16d6ad903870ab70b607651c57669d242e2373ed'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.141192Z","data":{"number":69,"place":[69],"id":"4868eddf-70e9-4873-ba10-f4ab0a704398","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21e8976a2ec4a47a29ef6fa545a29df24a0c85117dac1ce0d633d4ea594ecf94'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T19:58:42.141192Z","data":{"character":"2.1","as_npc":true}}', '\x752d0fccefcc701f66c24c157f7cb1d98883b59d602dc3e63e839e2ac7b6a6b1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T19:58:42.141192Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x14393378300c574855f0e7b87d012444446c4fa23a2142eac32342ddb444de2c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.152752Z","data":{"number":70,"place":[70],"id":"58b304a0-cc59-4442-9ee1-486c0c5aa20a","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f1eb26d223886dff33a5a669c9fd3361d3b571a75ba7316011f5f80c4825501'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T19:58:42.152752Z","data":{"place":[42]}}', '\x656fccdb58c17f1982ca32990c6851a3f086110f5f6dd33f41dfd7ae165c0cef'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.159004Z","data":{"number":71,"place":[71],"id":"e3c89a8e-d7a3-4d83-91d1-8bca15b3060d","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f43cae1d6443ed7aabe9218b597e6db4d7eb53ba3483518fbb548559f8834e3'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T19:58:42.159004Z","data":{"place":[42]}}', '\x3488c9785990e7882c1670acec3ef2014f2a9fc36cf0e1327a247d8255823dcc'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.163414Z","data":{"number":72,"place":[72],"id":"74af9040-0e6c-4343-b51b-785415a9bd0a","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d1e49aa9ab31bcabe341c155208197475f733fa64b11c2ecf447e8a20122f13'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T19:58:42.163414Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x3ed408a76e4d7a1520057f92950ad364ec4412bf7e046a5708beeb5e10bc3fa7'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.169160Z","data":{"number":73,"place":[73],"id":"a510c214-47e7-4400-be44-3c6d86347f77","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcee1ec17b3e0559f24c3e72f72165c2def1497e5cf27a4b4653ba955837f6b1'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T19:58:42.169160Z","data":{"reader":"Léa"}}', '\x6786b4714e213ba5bd4dbe5132177a3d001205ee46c3c8517786f5a092ad1e58'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.170134Z","data":{"number":74,"place":[74],"id":"b1cc5cb2-ecdf-45f7-b92f-6c67196bd192","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbdb02641600d6f948fba2c2c6d5e40b166a6ef117c4db6da232d48b3705cbaf8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:42.170134Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xdf0e8f5c48bc98255b72d50691b42aa86715e5b24c7c4fa22affb1ee49123201'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.171451Z","data":{"number":75,"place":[75],"id":"6cb26c14-cdc4-4ea6-9ea7-94aa1fbb9ce2","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc078d9e2a8a814625fdb888eefa4aa88d4c15d32e5ea4ebd0cef18cf2d3c3a08'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T19:58:42.171451Z","data":{"reader":"Léa"}}', '\xa415bb348c1f05c9e0353631171d87354e939faab0ca0751c90787ba002bf857'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.172039Z","data":{"number":76,"place":[76],"id":"de81bb66-6031-4335-9922-ba6cb8ac31c5","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe16615ee4a28fad9316e6d6a8ae0bde39140568f88adbb0bff8e5b5fb1996e54'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.172039Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x17099db3d53a0826daf19d43415f9fb1b0d974812a2e79d1375874768e61d8f5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.179087Z","data":{"number":77,"place":[77],"id":"f51c3ee5-0abe-4c81-bfd0-afcf97f89524","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4207670c98b31b17d795a11c859cadea54f732e1e5dfd6ab9b037101575b2f1c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 182, 'lore.described', '{"version":1,"at":"2026-12-30T19:58:42.179087Z","data":{"character":"76.1","for_gm":false}}', '\xca382809444f9463ac22b8da849b31dce98c635426f5246a5b00381e5259dff6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.184122Z","data":{"number":78,"place":[78],"id":"4fb9a907-7a7f-48e8-9a09-3ad760307d23","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x9eb163117a4c2d4a3668d760e076c504242ac9d525ee45739a4c96b517958f3c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:42.184122Z","data":{"speaker":""}}', '\x6d71918e144478f708a8bdc1b9a52a161ab956c3885a14b08373f73f1ad39c4b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.187884Z","data":{"number":79,"place":[79],"id":"b863b45d-076c-4b64-87e1-4ccbadea99a7","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x3cba6a8bff2f2cbd92e2a49a9c6f2cde8ba035c6774bae397aeaf6a1dcc165f9'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T19:58:42.187884Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x173e8981dcfcecc1916c1ce504f08d7e8cc6438dc113100919a430c853fa7e31'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.190381Z","data":{"number":80,"place":[80],"id":"29a7ca81-f86c-409d-aafc-d31b3d856152","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xd70202da8c11a1883355664cb0a7d677535fecd13a847a253ea7fb4d2be72d90'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T19:58:42.190381Z","data":{"character":"76.1","sheet":false}}', '\x1459f8efc08b57f608aca9853dfc47d3d2ccf965adbcb70b64b19775bd3904de'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.199419Z","data":{"number":81,"place":[81],"id":"7f540eab-bb85-4fe4-b82c-6ff176a42cb8","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3feec0a73eb2cad49a1f6261dfa337a86d87960f8dba21fe89cab9d4b363186e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T19:58:42.199419Z","data":{"character":"60.1"}}', '\xc27ddcc1e9acd70a3c7bd6594d1869d957333e9e4e3e61c41e762acc31d7af51'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.211079Z","data":{"number":82,"place":[82],"id":"c76378af-5285-4e71-a6bd-1cb5d5baddbf","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab27fe3b91381bfb1e72e16cea466eaa17b27c02c5db3b484b6773fa909657cb'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 192, 'story.player-renamed', '{"version":1,"at":"2026-12-30T19:58:42.211079Z","data":{"was":"Léa","now":"Léonie"}}', '\x08bd7d29bf51e9020532fe610a11532bc7536e27dc3fa23bf9b921f97bfe5f7c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.212716Z","data":{"number":83,"place":[83],"id":"2a2ba783-50fa-4212-aba6-44a2ecc9aaab","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf61c0f52e84b3d8eb31bd2fad57483615182fe5f9d1f91ede7769461a461ed8b'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 194, 'story.offer-made', '{"version":1,"at":"2026-12-30T19:58:42.212716Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\xf6fbeafcedd3300167d86f9c70fe69a28a457e13ea3b2fca615263a85119d57e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.215958Z","data":{"number":84,"place":[84],"id":"ada2e0ed-0402-4be4-a18c-6ca177f3d829","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a42f11fe86f8c51e6b2a158ab4a079f30eb2c95cc74e8d6a42cb552d87c7783'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 196, 'story.offer-answered', '{"version":1,"at":"2026-12-30T19:58:42.215958Z","data":{"character":"1.1","accepted":false}}', '\x18c3eae9d38b0cd639a2a9c82c2eaa322ba3343c62f78283101d4b5642834503'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 197, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T19:58:42.215958Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x2bf0ccd67cce93ac9260a8a07d0cac354a713a93e26f995836562a34dd92e537'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 198, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.217948Z","data":{"number":85,"place":[85],"id":"4da39292-acc3-46c9-aef8-4156b9590e68","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x289bd7cbf22988fd9cc2994a12d2acdf6c533d1e26618a87e979fcaee24bf301'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 199, 'story.offer-made', '{"version":1,"at":"2026-12-30T19:58:42.217948Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x94d03a7e403204d091115f629e2f365a2a56095cefae88395ebef85a492bf155'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.220747Z","data":{"number":86,"place":[86],"id":"17f28e17-3a3f-4b26-b185-c46df784d690","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x26b41532038eb346c33bbc838bd0fbf912626adda22b31358e31c3a6aab3e56e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 201, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T19:58:42.220747Z","data":{"character":"1.1"}}', '\x9d5f3fe10952098a551e17549c342038c116872cf04bbf9cdbd7e4b7bcff8780'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.223339Z","data":{"number":87,"place":[87],"id":"30e5b396-c8f4-4e63-9074-f50cf473fd76","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["87.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6764ee9bca790e21957a2bdc84d09d58f3977bcc9a3bfecb8cff01a0854f548'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 203, 'lore.written', '{"version":1,"at":"2026-12-30T19:58:42.223339Z","data":{"character":"87.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x7eeb9d0cc9c16795fd35afe6b44a54570ed3810a2767e84865abd8b73af2ab0c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 204, 'lore.clock-set', '{"version":1,"at":"2026-12-30T19:58:42.223339Z","data":{"thread":"87.1","segments":4}}', '\xcad9da4cca0725093d0a33af39f3e7eabf289f416b4353fff3dcc999e9e666b6'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 205, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.231820Z","data":{"number":88,"place":[88],"id":"6062bd7d-f6ee-4e53-8c8c-30d8afd58894","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"87.1","change":5},"note":""},"secret":false,"involves":["87.1"],"offstage":["87.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1782f2797f5710918c25c291e055cf69045885a60a574f75871cd4866ad6155c'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 206, 'lore.clock-ticked', '{"version":1,"at":"2026-12-30T19:58:42.231820Z","data":{"thread":"87.1","requested":5}}', '\x11a74d6c13a6f4d9985200543808ef5b6d591dc4110e54dc5b5a0f4582770c6e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 207, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.243229Z","data":{"number":89,"place":[89],"id":"192c651c-41d4-4acf-9df7-6218cd954872","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"87.1","segments":6},"note":""},"secret":false,"involves":["87.1"],"offstage":["87.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd20f95a471d8e8db3f181807d09e73d7ff5911da667275610bd52a4cda91ea20'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 208, 'lore.clock-set', '{"version":1,"at":"2026-12-30T19:58:42.243229Z","data":{"thread":"87.1","segments":6}}', '\xac13a7c6efa025dd2ecb2039ffb5292ba147c0360770de983206a681b2b35419'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 209, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.250741Z","data":{"number":90,"place":[90],"id":"c8cdeb33-e1f0-408e-8316-4df43e9114c5","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6d2c51353c17893d0a99ee6053abad9d25a1e2140d570a419c4ebe33c1319ad'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 210, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T19:58:42.250741Z","data":{}}', '\x547069817547ee98a162b40ff15a729e7370a8a09966974e0f4ba2f367c5f3f4'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.253008Z","data":{"number":91,"place":[91],"id":"2be32e33-f953-45e0-bfb1-0f12b3fbc0b1","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":91,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5765b2f35492ead259b5f86e821c29cb54179df61c9ad40fb480c2b8b484be5'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 212, 'story.roll-logged', '{"version":1,"at":"2026-12-30T19:58:42.253008Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x7440300d883133d39f3449bb58ebc2cbb62b9920bfca4227e3f08fa9e6406748'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 213, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.290631Z","data":{"item":"dd2bdb1a-3a15-40db-a0c4-a32291b7cc40","title":"Spare","lines":["note secret -- Spare."]}}', '\x1078b1c8900960a54ab6d528061f25a236867c2c19831b96512587d53bf7d47f'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 214, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.321426Z","data":{"item":"be6ee27e-c849-4b4a-aee6-f0677dfaa756","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x38d4083c3aed8fc71f8be1ecdb1c470841cde26f26ef31027544114dd9248d4e'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 215, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.340207Z","data":{"item":"453ddf96-e00b-42ed-a031-a90f29b52423","title":"Storm","lines":["note secret -- Storm."]}}', '\x0586edf31201b5205ed17f03c35879759ab0149a3a44d7ba813e2e76addf3a25'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 216, 'prep.item-moved', '{"version":1,"at":"2026-12-30T19:58:42.349030Z","data":{"item":"453ddf96-e00b-42ed-a031-a90f29b52423","rank":0}}', '\xcb47174f483b7467c754e4cf6241ec37e9aa63336e53952507f21f4cb8143382'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 217, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T19:58:42.359569Z","data":{"item":"dd2bdb1a-3a15-40db-a0c4-a32291b7cc40"}}', '\xce691fd6ad9da5d77c0fb786010dd1c8f0a5801643f2c10fe0f3f3bd6d1ab8d8'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.385589Z","data":{"number":92,"place":[92],"id":"c132dc93-c38e-4379-b66b-ed6c6039d765","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":92,"source":null,"by":"","prepared":"be6ee27e-c849-4b4a-aee6-f0677dfaa756","held":false,"let_out":[],"shows":[]}}', '\x80ee9df0801701ba591a01d3540d853c53900921c87d69bdfb5aa05011292695'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 219, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:42.385589Z","data":{"speaker":""}}', '\x0e77a813acd1e64b3b282ae7f3e4006fa84b960933d133136bbb21c96cd40b47'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 220, 'campaign.renamed', '{"version":1,"at":"2026-12-30T19:58:42.392767Z","data":{"name":"robur"}}', '\x54b3dd27035da9c17285734ef7eda42c7bdc9c2407cd54a35feb3c84729ec332'),
	('c00d3d43-cf83-4b55-9dfe-08026ae9c440', 221, 'campaign.archived', '{"version":1,"at":"2026-12-30T19:58:42.398990Z","data":{"archived":true}}', '\x628bc9544f40bb5a98ddbad9b303deccaf74c5442b71c4a630054240fcb591a0'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T19:58:42.550514Z","data":{"name":"Untitled","system":"reves"}}', '\x62fa891b539e0105ea88798914d7bc64c01e45b737466f96c2059391eabe9fa1'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.550956Z","data":{"number":1,"place":[1],"id":"8d187672-5382-4138-b695-40515a9440ce","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1aa8a56fbf8d002cbaabac3abc9e561677e4b89b4941c719727580ce93d04814'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.550956Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x12960b7890999788821f1487957fb3e48bdea5e5686fb8a06af64ab071a1a97a'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.557096Z","data":{"number":2,"place":[2],"id":"bcdfed0e-abd6-4e83-8e75-c175ac4e87d2","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbff6cd6476f1f4dab52d5351ec7f83dddcadd8f085910ff037c03a108e3be82c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.557096Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x0cc3bbce4390dae68de2794760a9d968ff43aeeb0e7c1eb3554d551548a17162'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.563603Z","data":{"number":3,"place":[3],"id":"c70a89f8-6886-44b8-897f-cd70dcf1cba8","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6297d518becf77cc78b57d0efa54fcb1e96a958e7f2cb6c1d77667b65cd1b612'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.563603Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2e5ce30d93cdf9e32e77bce2a26b234c031fc76327f866c2519a5b4bbe643ea2'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.570274Z","data":{"number":4,"place":[4],"id":"4befc6c8-d26b-4e79-8e5c-f5d56c29799a","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7e547314c2e9db100892eec8029a5da6188b32d156e449e9d05fbe96750a418'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.570274Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x170325c85a0e1338199199488fc21f3fdb82c67ab3cdf0358288d872bee711ab'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.576277Z","data":{"number":5,"place":[5],"id":"d0943ff7-2685-4607-9063-707e7f3a5df6","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b9dcfb4c54e71f5f5d2d2ad1de2b3449a9d8f09db228c4fe9d593d01009ccbf'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.576277Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x229f2dd4be7b28109566cdafe3d59b3870f1a19c291557042f9aed6ccf21e341'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T19:58:42.576277Z","data":{"character":"5.1","sheet":true}}', '\x837560cc13f7f6fbb1491f94846c7721d763b3d3612cebf4ea8da8cb9bb7a7b4'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.583400Z","data":{"number":6,"place":[6],"id":"3724b0df-be6f-4075-8ab4-442c6d35179a","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e1d572a561f6284b575f303c4a808e71407b96dd9f6834a047fd5d781d43bca'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T19:58:42.583400Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc120ebb93672ef78f9ddd87fd79a9da97d65f46c123193fc2461ced6bb63d69d'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.590090Z","data":{"number":7,"place":[7],"id":"fdee72cd-320c-4ff3-bea3-74d08d825934","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93f6aad8d21791b416681d03b72d28629dd6fb1852c680a1d775fa4fb4e545d3'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T19:58:42.590090Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x73f9f800a83aec66206b0be328a29b9fd41f214ec07a492f5f744ec44adcbb4b'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.597774Z","data":{"number":8,"place":[8],"id":"0e8fe3a8-2538-4837-b588-2e429daee8b6","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb83185f9daad5b26d58da3553c4b0738dad190035f3b2bbf89b9865d0b3a9228'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T19:58:42.597774Z","data":{"opposition":"margin"}}', '\x4e555c431b45d534c1c0a9376fca0e2f24a7f0c4bbda9fa83995ed14ada4e6b0'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.598593Z","data":{"number":9,"place":[9],"id":"9a31d594-c302-440a-ab5e-2d0ab57fa9e4","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x200bf69f4eab6b65f8ffbd814bd94b89a7ffb8e1acf322e96576e0479e0c297e'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:42.598593Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4fc2e9d6fcacdf3b9ae50c44cf6fbb616e6c1cdb663a3af747740c332bfa8b5e'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T19:58:42.598593Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xcef11e6a2c7990942a0a48f8e92d32d2c5a35ae2b2a013297ede2a08d3f7a2b4'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.626303Z","data":{"number":10,"place":[10],"id":"b51aed7d-0dda-429e-a6dd-8e276a58403f","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9856e9c32d8219ccbde355cc55e1205fb38d60b69532c501927bc3578158ebb5'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T19:58:42.626303Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x7240f7421c48668ab2f64659a05ada936df205f2b4f3dcc626985efb5249b065'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.627709Z","data":{"number":11,"place":[11],"id":"43c3f4ba-373d-4913-8b6b-d31ab4ff248e","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42b32b8ec0f54546bff5ada52012f9233398fd5193c89029b0d5456d5a11fdac'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T19:58:42.627709Z","data":{"opposition":"margin"}}', '\x69399f3af1a456aeec45a1dc3800eee787fdc24fca7e26a6325091fffbeac818'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.628451Z","data":{"number":12,"place":[12],"id":"c313f3d7-88b5-4d1e-a84e-1dc0e42734b8","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bf39690afe09969e0a9e6cc676e991c522f009656a40be14dcc74952b473a8e'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T19:58:42.628451Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x105f278469d8c8a0e7a6577eb9b5635b0dac777454bcfabcca4ec2e3fcdfd4bc'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.632117Z","data":{"number":13,"place":[13],"id":"74d3b97b-4d77-4ea1-8251-20e0570eb3fb","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78cb2f420cf57733eab3b35a25da793345c43e05e42bb609ca013fb894874c52'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.632117Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8200a9837734fa137640533d93ae232edf4838c007fcc52aaa9a54fe2e2fe1eb'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.633475Z","data":{"number":14,"place":[14],"id":"47996325-e6f8-4e21-8bc9-f00f240019f3","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5099159580366288906a1f0032669e7cdd80418692e268b34426b2ac9d9b1628'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.633475Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xb8b75be68f38499924cbee3d960d6055f7aafe80853d19ac9e02b12444f835a9'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.634479Z","data":{"number":15,"place":[15],"id":"3fd53345-e97d-4ad2-9e60-7154bcdb0d13","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb1efcbc582d13a9d9c1fea93d16af88a647515e74f4cb097a9b4440fab573dc'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.634479Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xbd789cd3fb7f1ad87645b4cdc78b1d00b351e8ee0b135acab67a0b56bed7a8b0'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.634479Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x746d3007432711ef71f39c495712e7effaf4c195c93e724c2ec5ac6eaad0d1cf'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T19:58:42.634479Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x984bbc02df7a9ee9a9eaaaed804b112221b486be2b6befb2905859e0d17bf6f9'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.636337Z","data":{"number":16,"place":[16],"id":"d6047dc2-99b1-4579-aced-c3337293b0c4","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf54165a76d5dc1c1cc8afbe3155e2997bf5b41404fe8bdc22c192758849799a2'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.636337Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x04f3d9ef9ec3ec0561ab459d7f54b965ba98ade49407c1b2f88abefb4701c771'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.636337Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xc580f2d005787441f3a9c762614a27c8ab64e764e8581eec06a52ca282fb778d'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T19:58:42.636337Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xee5d0617ab98f4ed3db61c7e2e852c61b4cbdc6f0dd95a68bf4cf51305db1ffb'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T19:58:42.636337Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xf57f3f27582505e9bbe9e814df7852121fc9128a25f18d1fdf2d5c70da2804c5'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T19:58:42.636337Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xae651aa6c3b0233ea505df98b77d9343d6f38e56b54cf77490b3bdb10c862c3a'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.639114Z","data":{"number":17,"place":[17],"id":"db16a865-cb7a-45a9-ad14-19b5c42902f8","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb5db31c889c1ebc0d4b3f1efca33d30ef9745d73ba2b3b0a1b613e3af114c7c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.639114Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x20c2438b4c0bbc0c6f62256bec18a61aa4dd1e1a7fb78fe2bb941109c69aa331'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.639114Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x6318fd5e3a6625b06819449d7952ff4a577baca484224f8b6a7f33d77be42725'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T19:58:42.639114Z","data":{"character":"1.1","outcome":"escaped"}}', '\xea507ad40ac224ab8fc2413411c211ec0818bcc31d1519cd0c1ddd55d204d4c7'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.640838Z","data":{"number":18,"place":[18],"id":"ca2a5014-d202-4e0d-bfd4-4f1ba50a6c72","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8f1c30acb46931f545e1c3f5a568c0932217a123bda1f96afcb2ec17ea493ac'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T19:58:42.640838Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x77e97030c9d9f08cd1dfd33a23c2c084831c0cb32e592331865ee0bf6689285c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.642251Z","data":{"number":19,"place":[19],"id":"da62d8fc-08e5-465b-80e4-b75fa75f1b26","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69de7796fbb394404785e653dc06be095560954b1e0e4f849800c00612aa0296'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T19:58:42.642251Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x702867274223258e1a076c0f346bb88c49105ec4f533fa057dbda092fa73f208'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T19:58:42.642251Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x49386341758cf1bf40201ecba20ea237e4d10d3cf27b9a0e0baef944c3e7b37c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.674433Z","data":{"number":20,"place":[20],"id":"340b0636-ec25-4f80-9288-12a70b925525","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x673d56f2edc4ffc48a931acca8e7b7ff4cdc071596184d5ab59c633a81803e37'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T19:58:42.674433Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x23695c0b83977f401e437d8e019c91d41b69cf16475b4ce87af43b9ad841b68a'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.676088Z","data":{"number":21,"place":[21],"id":"d8da9896-23ac-493a-8ae5-11f7947b3e7e","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcccd165becf5f7a42011ce26885f09ae666ce6fb93986b99cd31d8ec04d790c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T19:58:42.676088Z","data":{"result":null}}', '\x6116ed5763c6b85930b1b3922e82c1e2efec499bcb92eb3a1cd2ab3c4fdd92e2'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.676795Z","data":{"number":22,"place":[22],"id":"d20f512c-d594-40cb-9dc2-92dd5dc91355","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6c9e08ccba2ca1846867ce23b745047fe20d6f9183ddd3117a49c22f7a415fdb'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T19:58:42.676795Z","data":{"character":"1.1","levels":null}}', '\x75ed306a33a9190eecea827dff7dbe7833ed1ccad282b3171e3d48e5b815fe2c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.677986Z","data":{"number":23,"place":[23],"id":"3c455011-6bca-4e22-a8b2-5d6486870d32","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ab94f7157df7c66d3e57e58e0f1a59834262faf9a61b2219bb655633ee7508d'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.677986Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7f2a04ba39f27db31b2f3f3b01b058161e81708a2e6881ac44dd0ea6af523bd6'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T19:58:42.677986Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x705f4805354b706d5a85109c2f1bde522565f3680fe655053c5655a7965b848c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.679497Z","data":{"number":24,"place":[24],"id":"eb0d4e2d-62fe-4a4b-a4a4-265d2dbf2db3","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x49602cfdfbd137d0023a2674abb6bb927305456c4ebda4ae3632ab292be13053'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T19:58:42.679497Z","data":{"minutes":360,"rounds":0}}', '\x0f0a0156c6ca59f92482387ef73daa51f8396c7ac3fc0a931e8f86b3b5c057e3'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.680202Z","data":{"number":25,"place":[25],"id":"49811e88-7ae9-4109-90be-5bc3723a9e02","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95fdeb7f162a9179cd6dc874d0d8dd4437f3758d28235fee8bdd4f96f2d81c9c'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T19:58:42.680202Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x9166ab63b0bf0883110953599f5fc01a11716b966efe625f4829c8f7bae2453e'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.681310Z","data":{"number":26,"place":[26],"id":"effc130f-7c38-443c-b8f2-d00983b45ee3","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x12b2365783ef537052a43d115d87e23149a546fc982cb7f0f997c7563c3251b3'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.681310Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xd53d94456d57fa00b296f114f74fdd575cc2985ae5d6d678a23ba526dfe11b1e'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.681310Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x5762d3e851167816bec80a4e1f23cdeebaa1e6f7355327bba273afd4d05b1565'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T19:58:42.681310Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x681aad5c29191b72052dd2756e598fc67c69cb2231400159e462bbd464327f0d'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T19:58:42.681310Z","data":{"character":"6.1","steps":1,"open":true}}', '\xc7806e2db38d67d68a1194910391e8b98f072c0ffa943632a46b1f6ecf7be635'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.683457Z","data":{"number":27,"place":[27],"id":"66544fbe-2468-4080-97ed-2525e244a0df","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0926db28c18651466cbd20012678683b1332ac3ace9181751658faee3cc07028'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T19:58:42.683457Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x281153a1fe6978b89bff5b0da72834349f03504876cdf556a86f7d16bb54a1ce'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.684511Z","data":{"number":28,"place":[28],"id":"de2793ff-5c67-491a-9177-cc796d331bef","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3120895319f9ddd058bf55237bb6e4f62c68895f54ffc5e39730b72f5bbcf3ee'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T19:58:42.684511Z","data":{"character":"5.1"}}', '\xe7cd264d950042f5f547024451911fcf70a61cc7c33306c782ad552e8caeb0f6'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.685257Z","data":{"number":29,"place":[29],"id":"bcac90c1-d1ae-4c57-97ff-c2693bcc88a7","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd89dee1a2c864ad9c0c1e728adff127caeddd6ff1c6218b8e65d3720010f0eb9'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T19:58:42.685257Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x2a00061e0b2a4bf9af7ac6e655ed2e1f1f011079455b71f51fd5762b2153dff1'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T19:58:42.685257Z","data":{"character":"5.1","levels":1}}', '\x687d0e10ffa63b7518e22a5ca8c71555e4ec203d71668ac4d0e5c377cd04fd3f'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T19:58:42.685257Z","data":{"minutes":1440,"rounds":0}}', '\xdb6b37a900555b8caaacdeeb40be4504bb0a2fc4c5cefd3aeb0e6599fb272224'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.686540Z","data":{"number":30,"place":[30],"id":"ffcd7702-1962-4c60-83f5-9c191bb481c3","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39b57d7cb6df23c83128458a632c5030c70938dd271d52fe20df97991916f3e5'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T19:58:42.686540Z","data":{"ends_fight":true}}', '\x5cca6f1c1bd72f975711be0ff485ddd5b7b62e496bbc509cdc3ae58c8df1c1e9'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.688405Z","data":{"number":31,"place":[31],"id":"1c5232b3-2bf6-4594-8727-6ec0e7ae3f07","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x078f5d825603808cb5cde57c827f94b22af64fce5efdb0910ae56d5066c3d49d'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T19:58:42.688405Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xa6d6ab00f303f44b2664a3946e6fe6bb181ca98e69a708de80a548b70ab78568'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.723447Z","data":{"item":"b2c32d3b-e52d-4f32-80e2-816740f5eaf3","title":"Spare","lines":["note secret -- Spare."]}}', '\xb63d7b7da8e423f47f471e6b861e6b23b8d0e9658e3fae31ae3bb3f89918f0d5'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.754139Z","data":{"item":"cad6c061-e513-4f94-90ec-90a5836b2dfd","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x460cdb33dae06fcfce2ef06d094d639f327cfa84744435407354cb61129e8cdb'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T19:58:42.783030Z","data":{"item":"c48f723a-a958-4236-b27b-f10b9af71577","title":"Storm","lines":["note secret -- Storm."]}}', '\x1b2a8826d6c5b9dde4edad9cb92442c845e4c5df7093329990c3475a002b20ef'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T19:58:42.796174Z","data":{"item":"c48f723a-a958-4236-b27b-f10b9af71577","rank":0}}', '\xa13747a92af0e8104c21958fc6a2eb044dc33b5327a581fd9b3d0d28cb65c703'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T19:58:42.807365Z","data":{"item":"b2c32d3b-e52d-4f32-80e2-816740f5eaf3"}}', '\x80aaf23f823db62f88b4c3c76c953add670bdb53e8b4404762a67fb118727677'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T19:58:42.832357Z","data":{"number":32,"place":[32],"id":"81f351fd-b952-46d6-b5c3-854535d0db95","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"cad6c061-e513-4f94-90ec-90a5836b2dfd","held":false,"let_out":[],"shows":[]}}', '\xb20091e9f1626486b4e8f0f2110cfa7cab89aada9ea9c6632ccd3cedf7b2a802'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T19:58:42.832357Z","data":{"speaker":""}}', '\x1c3d311aafa96f571b289cdcdebff257193e6a0d23856566224c4d1e33ada102'),
	('e9e9fd83-bd9a-44f3-bd02-4cf37b9f57a5', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T19:58:42.839209Z","data":{"name":"reves"}}', '\x2187699e2a2067d7ff75b98f93ea7ee8a646162984ffd7102b805a89fd2d2e8c');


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


