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
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 1, '014dca1e-0743-4033-a64a-4cc4b15173db', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 2, '7804a8f4-e7c1-4641-a15b-0fecaff5a938', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 3, '3e720e65-e1bf-4b6b-bd0f-344c7d187dce', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 4, 'f4d31e12-2c0f-4ed8-b47d-ede61b4cbb03', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 5, '30c96b99-c3d2-4777-bc62-28d975c1e7ad', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 6, '759fc040-c6f6-4488-b0fe-7bd984b5bbfd', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 7, '00847285-4ca8-4206-99ce-7a79431a2001', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 8, '0af16e42-a08b-4837-84e4-f8f79bd89ace', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 9, '7f1ffd18-456b-4e54-a4a9-395d9a4181c2', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 10, '2d953d8b-ca14-407c-8f1c-7377bb1c9302', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 11, 'cdd90905-811e-4554-b46d-889ee73fca34', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 12, '1dc62164-aba7-43a6-9141-defb6f513e10', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 13, '14ba8e57-0149-46db-9e41-4268b9f64994', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 14, 'ef6f0894-4626-401d-b638-d433bf25dc72', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 15, '18bf3459-7c5a-4818-944b-08f08b89a26a', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 16, '367cf9af-f56b-48db-ae13-56e5c178ae15', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 17, '84b0a8e1-6cdb-4a82-b25d-d559b151f139', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 18, 'ac8d0d75-ab01-41bc-a3ec-4c60bfbdf8aa', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 19, 'e52a8f6a-761f-47da-a49f-ff3e9a6cf9f7', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 20, '85cd08e0-e4c3-4a92-adbb-7a835e519d1c', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 22, '684010a2-9900-4e7b-a58d-86dc87e8d8cf', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 21, 'caf15e38-78f4-4392-80cc-4db6fcac40a1', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 23, '477b72f6-5226-40df-a61c-08a3b0ab22d5', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 24, 'e9b73ce8-80bf-4648-bee4-f77767ce7289', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 25, '4bc7e60e-50df-46a1-acf2-2bd1e683ec9b', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 26, '9e4e80e4-020f-4a59-9465-199517e294f2', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 27, 'a459b2de-99aa-474f-8583-422d669c08a9', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 28, '11eae929-0b6a-4b18-852b-55b4ea9d364e', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 29, '6710fb50-d7c6-406f-b71d-af5e31ee7db6', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 30, '922913ee-2729-4da5-a585-ffc2627128e8', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 31, '2e6f07c0-cdfc-4e9b-b8b0-87c4706ff24e', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 32, '361f8759-9ce6-4fc3-b6f0-6846001fb634', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 33, '92df5832-9486-4d95-87b3-6c969e92b5d9', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 34, '0d6ee89e-bbc6-426a-b2ac-7cfd1d654290', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 35, '498aeca4-33ad-4c9c-9cb9-19bd1f9995e5', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 36, '69e7105d-cdde-4b20-b472-f623aca40d20', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 37, 'ce837f20-5cf4-422b-9146-6c0536b82f43', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 38, '2815757e-055a-4f12-888b-93ba42749645', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 39, '8f5e196b-b439-4d69-b5c1-cb4c118d4d50', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 40, '790d70d8-bb78-45bf-b89f-1e55835d9a78', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 41, 'b4b2c062-2964-4b52-9718-ec985b2bc586', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 42, '78d9506d-aa63-4494-9713-409bdb0c2f92', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 43, 'b27b2617-589f-4afa-92e6-f2bd890cb4e3', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 44, '4e1e79ca-3da3-4dbd-86ca-7da69a109f7f', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 45, 'bcf974f5-4f7a-476e-9dde-d2d485671b9f', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 46, 'a08e7e0f-638e-4be5-b5e9-62742e1d9302', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 47, '6b67017c-e9a7-491d-8293-0044b213659b', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 48, 'f1844736-73e7-4118-8553-a1d279c4dd31', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 49, '033cafee-e249-4e7f-aac9-0cb9b0f642e3', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 50, '2ccd0d00-681a-4270-b4d7-82544695f26b', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 51, 'acb84cc4-22f5-447f-8d11-04d9bb17f1b2', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 52, '00ec8ef8-4be5-49b4-8382-6f28d7f549be', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 53, 'd4fd74b4-8932-4061-8bb2-be90720232e1', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 54, '86c2ccda-eddf-496d-b1cd-34f06339a476', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 55, 'dd9aca5f-7acb-480e-81ba-e12c1665f3b2', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 56, '991ecd97-cfd4-48ea-bd67-4b54893012db', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 57, 'ee702e3a-aa71-4a9b-aff9-6caf316a5883', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 58, '0add689a-55ca-4d5f-87fe-d98b83f8d411', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 59, '391fea71-0173-4a2f-803f-5f9cee4930ff', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 60, '482a5ded-19ed-4f64-ac16-d1d69eefc936', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 61, '2193875e-9484-4856-bb2a-f39f1075668b', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 62, '6492f4a5-09cf-4834-9555-298642bc3f00', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 63, '7efa2cba-c518-4496-9a1f-328015efe3b9', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 64, '05b0928d-3ae5-4111-af7e-db52510932a2', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 65, 'c2a624e9-b5cf-4bbf-8038-d7ebe0f42c73', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 66, '315cbfc2-ac2f-442e-8d00-f8f84dbab863', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 67, '33dc96b1-3fab-48af-b7dd-63a6d3984f64', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 68, '6f7554ac-1b37-45f2-835a-b8fe8c3ddba9', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 69, '1cb83bb3-9f5d-4529-adce-e07d8ae8a046', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 70, '3db8ae27-0ff6-449e-a444-1ac21e0f9d84', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 71, '34059e15-b488-4ea0-aa90-3518b6a4bbef', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 72, 'ca6524a7-407e-4b35-a979-dcf2b977f836', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 73, '83b3be6b-ae31-4d60-8c73-16ed312f473c', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 74, 'ec939934-6ab4-4120-9143-dfb3be97290a', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 75, 'c78b3596-5be0-4722-9064-ccd71a98ebba', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 76, '5804e8e3-400e-4689-aedc-af6a6b110d72', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 77, 'dcf7bf0d-c95f-4661-a6e2-57b4b4b243f6', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 78, '63453521-3a71-431c-873e-6f2a0c2c2b0f', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 79, '56bce43c-7dc3-4545-89e1-9b2a4714cd10', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 80, '6a3c8c1b-5bfd-418d-b2b6-24dfe2b0d60c', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 81, '0b01b12c-131b-4381-9d33-30b14142d83a', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 82, '2d235a7f-3606-4794-974b-ed91119f7275', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 83, 'e0bea7d8-b813-4f00-8e50-7176c16a5ceb', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 84, '130a7e72-1736-45f4-ab32-3a553e7b66aa', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 85, 'd6679b16-8173-40c5-9d6b-122cbbe5eb29', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 86, 'a7d3af6d-d1ae-46f1-9fc6-4c0655e09790', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 87, 'acb4eb46-ff1f-45bd-a57f-2bf2cea7a948', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 88, '4b9c9850-785d-49eb-a33a-18fa7e594ab0', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 89, '390c1eeb-1bd3-4762-b331-f71d37b54c5b', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 90, '79fa15c6-07e7-4141-863c-606b950412ef', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 91, '4004d638-5503-495f-b262-0b84d293ef5d', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 92, 'b493e5b3-ab8c-4d09-8d9a-6d7997306b12', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 93, '5eb1b401-6546-4b26-a955-2765fcc5a3eb', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 94, '95a5deea-426b-4928-a4ac-a01b9e1819a1', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 95, '92940dfc-41d5-4021-8ee5-646f38cdb209', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, 'cd29d0a4-a234-4401-8d56-e87de844d75e', true, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 1, '02629b96-4f23-4329-afe5-0b16a9dd2113', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 2, 'cfdef075-d80e-4945-bf76-02adcaca58fd', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 3, '2a6ad2b1-3505-4653-b806-eba3e405a43a', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 4, '1f81127e-9e06-473c-8382-83cc31bb10de', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 5, '2d4b97b0-c377-4f0d-b482-cde6995d4fb4', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 6, 'bb8d3004-4fd9-49bf-9bd4-5193f0f42f10', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 7, '98710c61-e979-4c39-a33b-13b4a057b1fa', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 8, 'f9f8ceb7-b88c-4e62-a1cd-fac68164c336', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 9, 'bb4f40e1-85b1-4bdd-8e52-7e919f924c1c', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 10, '9fb98760-2330-424a-a9ec-be17cd338632', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 11, 'adcd8008-5901-4005-8e9e-052f7abeadf5', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 12, '8f537992-c0b0-4a90-82a4-3e6ee9740808', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 13, '3beb2ca0-7076-41cd-b647-687029a502ad', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 14, 'd0b69c3e-55d0-4bc8-8546-797287a2eabf', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 15, 'a983082b-4210-444c-8a04-ed955f5ccf80', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 16, '92588d1c-0129-4388-bd19-c38e0ca4f982', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 17, '08a78d29-4698-4528-bba9-289ea99eb896', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 18, '16ad3e29-4972-4957-9a9b-f56bd9045888', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 19, '4a8e6e89-8451-43ea-b9c4-d9f20d44b6a4', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 20, '260da5be-a796-48c8-96f8-3e5b5c86ffe0', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 21, 'dc73701a-7c11-4585-b762-f66c64824596', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 22, 'e36cd8c7-6a60-41b6-a3b6-9e3ceff6e08f', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 23, 'c71ce3c6-256d-4d09-bc5e-20208cb8c579', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 24, 'a8fd699d-00b5-4095-89fb-f3a0b3340ea9', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 25, '37ebef37-f3eb-42ff-8acb-7ada36fc5661', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 26, 'd427c1f0-00ba-4e37-86e1-58fd88162583', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 27, '02019de3-2037-4f70-a199-0185c5cea309', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 28, '7b197b97-e655-4f4b-becf-79f54dbf7838', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 29, 'a6077fc6-9a25-41cf-886f-e86a52f9a867', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 30, '0a1d8f44-35b1-4075-aa83-d2cf2ab2dac6', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 31, 'bef65c80-5f73-4a2a-a87e-f778d471c4a4', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 32, 'cb4dd8a0-6167-4198-beb4-6ca29f50a47a', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, '278389fd-f19b-4ddb-a15a-fc7400167317', true, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 1, '5e35c1ae-3845-4221-b569-64c46423c439', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 2, 'fa86aea9-0ae6-4452-9272-4ef6a815de11', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 3, '1bb7f3c2-cb0f-49e3-96fc-aeca33cbfcf2', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 4, 'cd60ef39-17b8-415b-894f-35bc103c59c2', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 5, '66ee63ae-101e-4ceb-ae8e-703756cc493f', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 6, 'f14644a7-f5a8-4acf-859a-1396144d2034', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 7, '4560eee1-2d58-440f-8664-38a4b6ce9a7b', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 8, 'efb0a730-ea9d-47d8-a92e-29e776b31237', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 9, 'ae4475dd-64cb-486a-a9c5-9e78f7258ee7', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 10, '32f8f298-8782-4010-a8bb-ce439cdbd679', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 11, '86c3b30e-26a4-4141-be4b-084de6ffdd09', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 12, 'caa3373c-f566-4dae-bd04-becb1065e5a9', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 13, '2a5357a9-d148-4fdd-aacb-9d7c4f157cab', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 14, '7a2675f9-e185-4a92-96ad-77ed95502aa8', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 15, '60658166-731e-4265-b464-a682a4f2ec1a', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 16, '71779d14-f3e2-448c-820a-baf49a8d3c2e', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 17, 'fb607509-0584-4b07-b146-3bac29be2baf', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 18, '0c299d8e-4a48-4e0b-8dd1-2ef2f607e20f', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 19, '22968ce0-cfa8-4ade-aae6-fc0a94f4fb10', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 20, 'cf546efd-2fc5-45dc-8203-34e55913699a', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 21, '051b643c-fbf5-4076-8eaf-4cad7a796aee', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 22, '86b0892b-231c-441d-ad65-012d5cca133c', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 23, 'da9b1931-79e2-4f10-b07f-8e283fc78483', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 24, '6f25822a-1ec5-4c85-8efa-3627ea7b2f76', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 25, '6a2ac670-431f-4cb3-b728-ee97d0fa7d0e', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 26, '44c22530-de42-446c-bae1-75fad88f643a', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 27, '1a8962a8-9b21-484d-94d1-6c5582631d62', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 28, '3511b6e3-cbbb-46f8-8e9a-4ea628906aa4', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 29, '82824d62-120f-4fd5-973f-d874da53e05d', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 30, 'b00e26cc-5245-423c-acfa-fb3a12b990a2', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 31, '84fcc78b-6633-45f8-8261-8540b7b22a3b', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, 'ed5c7a52-5fcb-4a7a-86da-c10819cff58e', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{51}', 'star', '{28}', 'true', '', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{52}', 'star', '{28}', 'false', '', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{53}', 'star', '{41}', 'true', '', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{54}', 'fight', '{26}', '[33]', '', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{72}', '1.1', 'Léa', ''),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{85}', '', 'Léonie', 'Léa'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{85}', '1.1', 'Léonie', ''),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{5}', 1, '', '', '', '', 'gm'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{5}', 1, '', '', '', '', 'player'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{16}', 2, '', '', '', '', 'gm'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e16a2c8a42f3a17357c59cb4ffa78ead90dc457b65924f529ca3e8bb12ece535'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e9a5e16b9f9a21f1facf9414ba9f072b58c36f0f39f22373b33efd0ddb995660'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '69d5e406f031b188a9620f9131c738489ef28869fcf2ec35efce56bb56263e8c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ad9a54f8227418fd385821926b1b5f9b45f8ea3b2209738e64a8b4b187a3d831'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'f861648f0f2116260fd0743004b0a0f56485ce114ed0d090bf1cf1fc6b91ff59'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '129afdea0c81765d8a23336a35ecc1a27cc4ccb81e446fc7d7c02ef56f625425'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '86a64ceb1e5f555d6e0488c068542a0dea110fb80edca9629f6bf5f7ccb30769'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'a60c2faf1a8beb92575cf405f0295a91e539115c3c8514ce887448672a623834'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1bb6914c7db0cfb932ee63466c76d1eed4ba0a4a9f8bf40c6156d001935edca4'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6522c6effc1a8d486c509802119ea4ea9d702b2d9fea8532a235553801f1c028'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'a3f1ef96cb0eda3a681b98a821ffdfc3540e2bbbf8bf2d48dfb2ee87e82ffba2'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '54cb20da5b4d69186f5177f621391cbf7250a44985703c64d29a039038001838');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{33}', 1, false, 'won'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{21}', 1, false, NULL),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 1, '{26}', 'On the stairs', 1, true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 1, '{16}', '', 1, false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{38}', 'threshold', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{39}', 'threshold', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{40}', 'rescue', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{43}', 'threshold', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{44}', 'fate', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x90988ca936f61dc018cf5218f306deeaac315d03a5310e7f04cf974d7fdcb3db', '0c640d52-4cc1-448f-97ec-11ad36bc044f', '2026-12-31 03:48:08.860692+00', NULL),
	('\x20813eb1aacd774957446480e69fa1bfcd1e1a0062c09ed166d95ecc2b0a117c', '0c640d52-4cc1-448f-97ec-11ad36bc044f', '2026-12-31 03:48:08.878731+00', 'Léonie'),
	('\xa10dc76fb4eaf735047d568a95060c1bc811a79a454f5fbdcc022b3b71b22145', 'b2b6ae28-a5f6-4e01-99cc-65152249ffee', '2026-12-31 03:48:09.398629+00', NULL),
	('\x3508dc0410bf9b8e446c690dbe15230c4587ff75f67c76e9edd1153bbb58e055', '3e63dd33-f318-4598-95f9-a429d5f38167', '2026-12-31 03:48:10.045225+00', NULL),
	('\x52c44f1b2a6079fca8bebc76649f45f2c3a902270e01e3b4291ee7e7f0af9672', '3e63dd33-f318-4598-95f9-a429d5f38167', '2026-12-31 03:48:10.0586+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '1.1', 'Aïsha d’Ys'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '2.1', 'Tobias'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '3.1', 'Sailor 1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '3.2', 'Sailor 2'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '5.1', 'Mistake'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '4.1', 'Vane'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '4.1', 'Captain Vane'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '55.1', 'Guard 1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '55.2', 'Guard 2'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', 'Coat'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '62.1', 'The sawn beam'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '76.1', 'Mole'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '90.1', 'Storm'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '1.1', 'Ysolde'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '2.1', 'Bram'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '3.1', 'Joss'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '5.1', 'Courlis'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '6.1', 'Stylet'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '1.1', 'Ida'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '8eb37d4c-a77a-4812-9670-6cbd3fe748ce', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 'cd29d0a4-a234-4401-8d56-e87de844d75e', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 'fd653f47-25a1-47b3-b034-b232d45782e3', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '278389fd-f19b-4ddb-a15a-fc7400167317', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'a60e86fc-2c04-4a24-9b3a-b9cd31caba9f', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 'ed5c7a52-5fcb-4a7a-86da-c10819cff58e', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '90f4078cb2e08812646567aaa3848077d44dea368c6f4dbab881fa49f8ad67e6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '9dda38a00db7933771b1e923ededead347f0b68cf1d11a37843a68aab9fdd1cb'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '9c9fb059293b98c6ac7dffd34d574968a1e813c77982362cdd4b31c56f1553e7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '4a78fafe11f25c5e1e43f0938bdeefbf62b02a879d9486dc083277c0f6a270e3'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'e160f67eb11beed6809964a83003f0b6684a70f48c5bab2a4d72c99106be41c7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'a010d1c5f757bec4d43a6c104ae4d7ddcd098456f81edc5855389bdf34812cbf'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'f64c8522125b0e5a6834ad897b0f57d735f29b40f00cac28fecc9919990a3286'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '9de466f398c2d5b566fb44d53e0f65048088f344531251923a5903eb3a3c4d3b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '3928c614af23d41115d0ca8828cd0c71d8088e22943f3ed2800e4ca180012799'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', '1db1a3af9929beb516bda2775721bb7bc37992e13d2bde4084c659baa83adc53'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'd4a195842a171a6354c49de58a99d2cd376152ddfb466588a408d648f14948a1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '6f7ce53f44163ae71be56acd051c9e39d93441c6dfc13142c624156dce8a38ae'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'bbf10fb8f00e23b61a4f1cd00219aaf3cc837b01552093c2fb3bb3e6cc7f1e05'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '8443e17a6285ae69278f71dd1eadb4929436d6decb89c84d66299322b832188b');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:48:07.705408Z","data":{"name":"Untitled","system":"robur"}}', '\xeb65579fc69d5aa0d7313131454b590671dd70a6cf2166da3edfcabb64c8829b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.705751Z","data":{"number":1,"place":[1],"id":"014dca1e-0743-4033-a64a-4cc4b15173db","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ba1adbbb90929c05345d5be449ff51793eeedd76b58caeb94834f77287edd4e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.705751Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x775bdacaae16fd0431467d4ecd369b5ebeb6df0ec9477a25fa4729c70305091c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.718261Z","data":{"number":2,"place":[2],"id":"7804a8f4-e7c1-4641-a15b-0fecaff5a938","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c9921599400bfff73280f09c1ad7b90988f906560038278b99d4fc4517c0c12'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.718261Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\xa21519f741569650574aa51bdb5bd51c3667e97ee90638c40e83a00249a9c0f9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.726257Z","data":{"number":3,"place":[3],"id":"3e720e65-e1bf-4b6b-bd0f-344c7d187dce","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa0b91a2f638f6449bd451f1b7f99596972f0e743d12fdb9285b2d4b2b87aa08c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.726257Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x90be94bdec6b646ebd27ceb9e26ed5f6d6998f4fcc07702e9b40371f094402b8'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.726257Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x12b204653dafa4aa4380622ca1212b499ceaebf2e3afbb4461dd6c20fdcfdc19'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.733162Z","data":{"number":4,"place":[4],"id":"f4d31e12-2c0f-4ed8-b47d-ede61b4cbb03","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe328e3eac85366e26ea7cf370f48b2e4451e51552f4fc8622aad99c7d06787dc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.733162Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x43f98ee9e7fa900a19b3b57a357f9c3b76d375904992290fffe900d5b4e23598'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.744752Z","data":{"number":5,"place":[5],"id":"30c96b99-c3d2-4777-bc62-28d975c1e7ad","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe2079d53498466b9a806a11bafb0603feed019b48e834e48fe827118472676da'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:07.744752Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xbc7b963ca54910de78ed5147f33a3303a5f31f74ea8b5118b650bcbbaba68e48'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.749707Z","data":{"number":6,"place":[6],"id":"759fc040-c6f6-4488-b0fe-7bd984b5bbfd","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6c904dc6502198e51dfb8189b60f641fbc9585be55807e95e8c9956a692b7ec6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:07.749707Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x101aedacb75fe1dcd5a21f69f85947e6c9d15efd459a31a1ffba8d75f044cd43'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:48:07.749707Z","data":{"character":"5.1"}}', '\xa9ae7f58f5ba31c1e3b484b64c8279ee20e96506e0ed532cc656cb6103dbe8cc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.786264Z","data":{"number":7,"place":[7],"id":"00847285-4ca8-4206-99ce-7a79431a2001","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x294cda099cf13cb8191a99a62679618418cee06c792a1a637afb69b1dd622e82'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:48:07.786264Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x0170741a4b563e627aa23e717f252982f8f3b6ae20cd2094ef72d5bbe28b8002'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.788935Z","data":{"number":8,"place":[8],"id":"0af16e42-a08b-4837-84e4-f8f79bd89ace","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3246874ec13cb8b3acabdb64e3a3e8a88430af4b5fd56adcd646fe69975bef6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:48:08.161815Z","data":{"character":"55.2","benched":true}}', '\x3556edd408b108a5f00ab2c21cb0a709933a5bad4c9c1d54074b48a580fb977f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:48:07.788935Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xde2e7e91e7f5e771af2ea95779004eac08de98a1a3657067b11a59a9d3c2e1bf'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.791282Z","data":{"number":9,"place":[9],"id":"7f1ffd18-456b-4e54-a4a9-395d9a4181c2","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x15240f386dcc056335875267cbb1c42a076d818cdb5f66eb2ac91cb72c2b59c3'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:48:07.791282Z","data":{"rule":"nemesis_lock","on":true}}', '\x95570d6b04ed4c65c9e55db2cbd5d116ab4c85c1e965512fefd2c8b7b8e2df7d'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.791911Z","data":{"number":10,"place":[10],"id":"2d953d8b-ca14-407c-8f1c-7377bb1c9302","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd57fe2d79981b92fcd499dc65d28dec0dcecc7b1003a5e9bf4f74b78ee6b9cb6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:07.791911Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2aee7500cb79df32b63dc4f4ab50c761f43349e4eb08c29f52d492a67371a3ae'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:48:07.791911Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xe6dc4e1635e2e8f61f1197f546c8e1adbbe3d22687e327428142460391003135'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.818071Z","data":{"number":11,"place":[11],"id":"cdd90905-811e-4554-b46d-889ee73fca34","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f48df18b2c08fe2aee8840953a3c54afe10e7f8aff3574648750be7055f7037'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:48:07.818071Z","data":{"rule":"zero_trait_out","on":true}}', '\x566f8c43b96a986dc238fd16257ff8f0e7aa94e2880a022c862c9e94a385615b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.818775Z","data":{"number":12,"place":[12],"id":"1dc62164-aba7-43a6-9141-defb6f513e10","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c12e20408f62f21fe63251b0ea9331d6366f0d1d3b6745d044b74e7b2a8cf40'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:48:07.818775Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xc690154a4f19595018ec642ce25abb7dcdf0e691b886c0c202f334d105a31f32'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.822101Z","data":{"number":13,"place":[13],"id":"14ba8e57-0149-46db-9e41-4268b9f64994","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdae69dece2347a204d2a383be766da411aadc544bd2e4065f19e0eeff77a1609'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:48:07.822101Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x1f8f74de282351fd9a3e79b587e8c6acfb539a18531910ee167acd12acab3e87'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:07.822101Z","data":{"gauge":"alice"}}', '\xa39ae7d7ad436f96c1ccbac245338028d44899195ac6bca4e335b478999282fb'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.823911Z","data":{"number":14,"place":[14],"id":"ef6f0894-4626-401d-b638-d433bf25dc72","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1404f75c2e0789bbb366281795a1bcb38d512f0fb9f10ffe56a06eb659e35f78'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:48:07.823911Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xf27ce3619cf217e6a8981399501f5989d4c4ff9e026081e4a902682a7a84950e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:07.823911Z","data":{"gauge":"alice"}}', '\xe769b23ae6d1745bf20347e33e2d2173dc0905abb44650c35e4fd746289ed17b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:07.823911Z","data":{"gauge":"vertigo"}}', '\xa2fba9a50b26711b80be50f3ce336e98232d9a8c1efc31b3a6dee983ce63815f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.830211Z","data":{"number":15,"place":[15],"id":"18bf3459-7c5a-4818-944b-08f08b89a26a","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x917f88ba360fd31658e562b474ae2fbae85d429747f50893be238bf031674284'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:48:07.830211Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x054e8694e3615f55d08f46baf0672b5f9048128c8477652ebd52d998185bb250'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:07.830211Z","data":{"gauge":"alice"}}', '\x05d035bd50b00d54060b3c4393e0daf6059d36e2990f0a1e677e3d35f97e769b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.831946Z","data":{"number":16,"place":[16],"id":"367cf9af-f56b-48db-ae13-56e5c178ae15","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e7feb531703c46dd8566a28824a82ef52ccefbfb7c9a7b5ae8e1cbd9819e643'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:48:07.831946Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xbd9f8debe40d90e5e213137cf63e62a128ed5d1363d1e196e6900c510de6cd34'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:07.831946Z","data":{"gauge":"alice"}}', '\x76a8704686ed0bfe6b755b260292cb1672520c929b5615f6b3e46e6cdb0f03d3'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.836572Z","data":{"number":17,"place":[17],"id":"84b0a8e1-6cdb-4a82-b25d-d559b151f139","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55881c632ab0168cbfa1b5c5a398028b117fd62f4656ab994a3db07f2dd03f6f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:07.836572Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x045fd786ec8b88054acfd228aa0834bc1e91bb493f1f9450c2b8bf7a983ad541'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:08.043831Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xeaffc8ec0971d00194c5f1d30a2e805fe91011375c39a69d995cf7166ce593e0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:48:08.672917Z","data":{"archived":true}}', '\x6e33ff84396c9d392cc87239cfb591c7654eb79dfba68a686bfa647331daa62e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:48:07.836572Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xd051a2dcc36ec874ec2563c7c95e06ed88dc98201c16703ebf480b169ccfbc6f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.889702Z","data":{"number":18,"place":[18],"id":"ac8d0d75-ab01-41bc-a3ec-4c60bfbdf8aa","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f635169e55337a4c4450040b910e146e50a00f9c3a5deebfb5d65ea61a61adf'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:07.889702Z","data":{"speaker":""}}', '\x5f733946b4f251eae65692bdaf5ecd0e369d8bb72ff33cabf9921dd12ccf94b5'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.890727Z","data":{"number":19,"place":[19],"id":"e52a8f6a-761f-47da-a49f-ff3e9a6cf9f7","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd5603b2d462078739087589c9055dd523896255255f6fd82a7fa5b9e5ed19c0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:48:07.890727Z","data":{"action":18}}', '\xa415bda619b89231d892e0d7eba51c89f5cc954bf052438ac39bc79bee01d7da'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.909678Z","data":{"number":20,"place":[20],"id":"85cd08e0-e4c3-4a92-adbb-7a835e519d1c","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb56289c95dbfa65a2d8aef665658ba78364a1f065a62aeac0f3f529fc51181a0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:07.909678Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x862af38409fba26d5f0015fb078aded0a034133f1d216c83b1d28bb13b98eccc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:07.909678Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x5c720f423c40aab155e0401fc28156f4cb1ce6a19acb79a542ee0341c72a4370'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.912072Z","data":{"number":21,"place":[21],"id":"caf15e38-78f4-4392-80cc-4db6fcac40a1","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaeff66ddb423310282b4f44d6bd19b08ab804d7609bca790d90fefc721355b43'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:07.912072Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x2bbe2e3af462707b494615756065c005c5988e316fe1084292362748c8116048'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.913610Z","data":{"number":22,"place":[22],"id":"684010a2-9900-4e7b-a58d-86dc87e8d8cf","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a9473c3d6f3103bf18837f6850506afb712f9f5894d855294d385366c1f8771'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:07.913610Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x6e7c5e7be8ee67c10800f2d1b9b0c35f25f613c1ccda95ac8df1a83d945b2e17'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.914533Z","data":{"number":23,"place":[21],"id":"477b72f6-5226-40df-a61c-08a3b0ab22d5","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e337257c073ad42c919199712d75f95a357d886c76013b7555683ddd78f69d2'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:07.914533Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb33db8ee267e00c6bf62ccbae9ab026060abbb5130fbc38c8501a8453eb04afa'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:07.914533Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x24dc6f56b2af87f4001d03e84c565caac2449345154eaac0e149efe0a43a8734'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.967429Z","data":{"number":24,"place":[24],"id":"e9b73ce8-80bf-4648-bee4-f77767ce7289","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01d9964608ecfcc499bf9b721f01be81665107cec21662297b3693002ae96b69'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:07.967429Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x673b0c3a069ec2dbe778726c1ef8656f1e9f01ee9475db3a457bc6b9563258e1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.970921Z","data":{"number":25,"place":[25],"id":"4bc7e60e-50df-46a1-acf2-2bd1e683ec9b","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40ecd24c376583f237aea80a7d9739ca7993caaa72bd79cd040a3c6ea8d18339'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:48:07.970921Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xe0ea27f8ffb9f7e70fc9420d287424b66946b19507221b9a45b8633efd8603dd'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:07.970921Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xce8926e61cf26646a6be0d064c691a4652723a72555123d514b1c06c86d42c8f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:48:08.161815Z","data":{"character":"55.1","benched":true}}', '\x530067ee86fac473f3f5f9b1de0bd3eb002ea63f1f173781c54101c8b73b60ae'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.974102Z","data":{"number":26,"place":[26],"id":"9e4e80e4-020f-4a59-9465-199517e294f2","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x958dbcddf3289e637f119359c339c115fbfbf41844fec4f90cf13d25dfdeb625'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:48:07.974102Z","data":{"title":"On the stairs","lasting":true}}', '\x465e79f5a63e13f7556f349438131c76522991e753429d025798ca03e0c88d99'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.976209Z","data":{"number":27,"place":[27],"id":"a459b2de-99aa-474f-8583-422d669c08a9","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2e50925f1c0c5476fb73c3f79490839b0854f1275173ad14a535938148eb29c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:48:07.976209Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x56d1da3accba7d341e549747d81169e765150095a001f2e4bf228e097572bc87'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:48:07.976209Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xbc165ba5f152323bb8fb55c4ee3e091532d429970d57effb890abd972c8bf514'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.978629Z","data":{"number":28,"place":[28],"id":"11eae929-0b6a-4b18-852b-55b4ea9d364e","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x882ac1697bd432fb81be0f2a9553208f283965fe70c491d19d3187fffd4564ba'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:48:07.978629Z","data":{}}', '\xcc658c6d816cf4bdc177e3fae35b4ad1eec88de68ccdc89bb8b3453006c77f77'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.979343Z","data":{"number":29,"place":[29],"id":"6710fb50-d7c6-406f-b71d-af5e31ee7db6","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f6874fece80f838555e8b72a6ea45b792f6202462c4642da9111fdef7017192'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:48:07.979343Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x366093362a6ba69148b668ba0474eeef3889f26fb9663122a17f71a00a6aaec9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.980880Z","data":{"number":30,"place":[30],"id":"922913ee-2729-4da5-a585-ffc2627128e8","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b3502f8eef9562cf8bd309a49ff0fa8459edec5fbf791db30f9700bd25fe626'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:48:07.980880Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xb3a9d932ce333e5b10ae4b333baf7092fd385967a7af9f9d17fae5fed620a8ad'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:48:07.980880Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x119754be98553ca636942e181d1c751d36aa19e95b3ccbb8f880c343c3895861'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.984147Z","data":{"number":31,"place":[31],"id":"2e6f07c0-cdfc-4e9b-b8b0-87c4706ff24e","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1a1b15ecbb53b924b82d3d940e1e9af4e644e66543149bc21b4e8111777d813'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:48:07.984147Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x3f6037c91aaf6c01e2dc3c9f0481c055cd8ec33399a84d13bba9f9f58cc999e0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.985433Z","data":{"number":32,"place":[32],"id":"361f8759-9ce6-4fc3-b6f0-6846001fb634","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4092fc877843407739fe7eaa13afc47faf080b34429dbe2008a2e110c1183165'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:48:07.985433Z","data":{"character":"2.1","use":"defence","target":null}}', '\xb88dbf8ade0d6a331ceae67c9b3be9fc032fc58a006302b6cff79058387a5385'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:48:07.985433Z","data":{"character":"2.1"}}', '\x68a42a039f367b21964b267a119bf2759974f5800c4e627aa536eeaa53190336'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.986759Z","data":{"number":33,"place":[33],"id":"92df5832-9486-4d95-87b3-6c969e92b5d9","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf674d4bf8e0d652d056a6dddfdeabb4e2e9ee99cf8feed0eaa8416d110d1383'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:48:07.986759Z","data":{"result":"won"}}', '\x204a040e650e7540b557961d2aa112afd891295726cf89526ff2a68e5e9df95b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.988718Z","data":{"number":34,"place":[34],"id":"0d6ee89e-bbc6-426a-b2ac-7cfd1d654290","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1031f203878d48034199b8d19b4778c3ae4c9197311e1ec71c969f71aa916c17'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:48:07.988718Z","data":{"character":"1.1","trait":null,"points":0}}', '\xd71f7e1c362d5bb1437ca206f14412e1adc1bc71d9ebcf5a89ea651543fe4efa'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.990020Z","data":{"number":35,"place":[35],"id":"498aeca4-33ad-4c9c-9cb9-19bd1f9995e5","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9cff176877f197a3667f57bc394794b9dd4f5ba45f6aac4c0c090f5cf0cb3c6f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:48:07.990020Z","data":{"character":"3.1","fate":"retired"}}', '\x260d58ec5aeb4ea18cdaf767e9ef4f0b500b3bbc9c6fada241d5ea66e4d2d6a2'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:48:07.990020Z","data":{"character":"3.2","fate":"retired"}}', '\x797f65d55ea4e845a4dae710991ecaad4497f1724ca876ef358f5d36894693bd'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:07.992077Z","data":{"number":36,"place":[36],"id":"69e7105d-cdde-4b20-b472-f623aca40d20","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a23991ec2bd1c44387737a4a77531ad6adf8331b23f04f92ac6a39e652ad23e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:48:07.992077Z","data":{"character":"4.1","sheet":true}}', '\x67907fd7d3f0f313f865cf35b88fdbb729815c26b4ac11dc12d96c9cf70fac69'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.006667Z","data":{"number":37,"place":[37],"id":"ce837f20-5cf4-422b-9146-6c0536b82f43","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x00018d8acebc4aab030206b053ca18c8538d7c94d32b052652a3c71984ef9e97'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:48:08.006667Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xf027e922a7354e2d22184bd613c84cbcfba203135b1d8f1d3bd6d0b39410c986'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:48:08.006667Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x361ffd911d5f6013af25a7f0ac01d4380fe8648b4955fa5d89698e1f010115bc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.020411Z","data":{"number":38,"place":[38],"id":"2815757e-055a-4f12-888b-93ba42749645","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3cb74e4552262c5c80cc9a7c13e7c51665df9890729c43aaa68e82b2b3f25a6a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.020411Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xc42d9a4ded6c23044e8e3f992743daa531dd3a9ba0ec9e04bc45e6c31a6c00ca'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.022260Z","data":{"number":39,"place":[39],"id":"8f5e196b-b439-4d69-b5c1-cb4c118d4d50","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb88d1c6a80a336ad4211a823555461aa1637345b5a42780cd948ad4d80f587ab'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.022260Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x28e9dbe4b8a7bbe7a38a14ea807c8cf8b0af79b417aeea889b2ad942c3de74c9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.024197Z","data":{"number":40,"place":[40],"id":"790d70d8-bb78-45bf-b89f-1e55835d9a78","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad4e5d5fe1232e6ee93b2bed3438cd3bc07b6b9649f65de9cd31937cc461a00e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:48:08.024197Z","data":{"character":"2.1","helper":"1.1"}}', '\x10b6016f4a01023f473b2b1b2ce781afde3d3591c8e722aa241c9143ce0b56da'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.024197Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x28a2b22092d8e15b0acf8a1e54975d08e9f2a2ccaf0bf5ced3afc94e20d5b156'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.025836Z","data":{"number":41,"place":[41],"id":"b4b2c062-2964-4b52-9718-ec985b2bc586","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb00a6115fc7a037c4376aceab7319491eaf8a962da5301cbe21264504d0dfd1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:48:08.025836Z","data":{"ends_fight":true}}', '\xa1254315111821a352e6a529b393e8d35074605908e3a95d8f53ad93b24ab660'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.027823Z","data":{"number":42,"place":[42],"id":"78d9506d-aa63-4494-9713-409bdb0c2f92","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ed9cb9c47ac98b79889babc88deb88d3c77e8f2cf3a5f77ee054657f8ed226b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:48:08.027823Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xd59a1406cfadd93699444067c6cc2fde9f05dc949351d50b778109790556982c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:08.027823Z","data":{"gauge":"alice"}}', '\x2e1d71093116230f9c73933eb741df8d0cbafe38700566cc3b814ed292638887'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:08.027823Z","data":{"gauge":"vertigo"}}', '\x38e2d505b8c1330e82a528fe64a512cab68bf9a446568431884407ded9f8e4fa'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.037369Z","data":{"number":43,"place":[43],"id":"b27b2617-589f-4afa-92e6-f2bd890cb4e3","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x613e1014d8e006aeb61e02407cf1ce3876bc76e96f568c73313823b17e46a24c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.037369Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xeb6594dee8143561576e3f2d3e6deccb7cdf1e15a96409797294e2188392991a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.040871Z","data":{"number":44,"place":[44],"id":"4e1e79ca-3da3-4dbd-86ca-7da69a109f7f","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b77224ea6cfc568b71d6889f798e074a77fb96de99ef4dc706ac58c7a8a1796'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:48:08.040871Z","data":{"character":"2.1"}}', '\x64c2b31146f6769a58b4249cd91682b958d2d4fff5f1a4d253dfda369c6f524a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.042116Z","data":{"number":45,"place":[45],"id":"bcf974f5-4f7a-476e-9dde-d2d485671b9f","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe54a3ff42b6f7eb7e3e126ce68a09d00c7a77e56e83df448aeb3c8bbacf25b98'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.042116Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xf43c972c2099eff9e6bad81a6bf1976ff68e6c65356fe2b04224586a6e7ae8e3'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.043831Z","data":{"number":46,"place":[46],"id":"a08e7e0f-638e-4be5-b5e9-62742e1d9302","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa07f4bb75f87e00090dda726c8e58f59255de7fb4aa2d6327568294a989a0041'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:48:08.043831Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x449d7058c94bf966fbc2e07dc609e56a6876b8aa6356d688e2b10b863982b6a8'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.069847Z","data":{"number":47,"place":[47],"id":"6b67017c-e9a7-491d-8293-0044b213659b","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc8924aafd0653417229750ba4482359b44e1562aebd265a37c470362b0395bc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:08.069847Z","data":{"speaker":""}}', '\x497b32f253cf38863c961d2e3904892ff5885f879a06ed6e22d8a37dfb3afddf'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.070913Z","data":{"number":48,"place":[25,-48,48],"id":"f1844736-73e7-4118-8553-a1d279c4dd31","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc65ad0ee501bbe9eba06eea033c83387389ba12f5e1d2ffb5697148299ec19a9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:08.070913Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb7a137748b7717caaed8a60ae3ecc84a842d9d29de4f6908a1065a0fbd0b9218'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:08.070913Z","data":{"speaker":""}}', '\x5987cb2c96d0d914c06f2a6e51361fd80468ec862bc4d795309a4501c29feabc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.106004Z","data":{"number":49,"place":[49],"id":"033cafee-e249-4e7f-aac9-0cb9b0f642e3","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1437658803f61df627d2a216051451dcfc6b9009ea702d947ff2676cff74d3df'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:08.106004Z","data":{"speaker":""}}', '\x38d563116f7b9e8fe200886150dd16f482cfa86a290cbc04066dff655875783e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.108324Z","data":{"number":50,"place":[50],"id":"2ccd0d00-681a-4270-b4d7-82544695f26b","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6779d9714b72f6393a095b459cf8368884478d1110048018cb51bd09fb47e703'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:08.108324Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xda9570dcdc9d15991bdf6943f3a272c75faf50e2d3e113e2c0102f6f38271d2a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.133993Z","data":{"number":51,"place":[51],"id":"acb84cc4-22f5-447f-8d11-04d9bb17f1b2","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e9bff77d89d30828da854067c8a96b8ccc288fbb8484ee03ade97eb535de6ea'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:48:08.133993Z","data":{"place":[28],"starred":true}}', '\x33700225d2b84f765419171a94783503c0eaad8c19abfd8ee84de81965cee727'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.140317Z","data":{"number":52,"place":[52],"id":"00ec8ef8-4be5-49b4-8382-6f28d7f549be","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb9cfa4d072a11f45729eccebe941b3a57afd3b9f6cfe7e1e1250f7d6d37b9b4'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:48:08.140317Z","data":{"place":[28],"starred":false}}', '\x352992a6fb4c4f26a6c04ed2d5bfee80504431b9c092a7426656c45619220d8b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.145079Z","data":{"number":53,"place":[53],"id":"d4fd74b4-8932-4061-8bb2-be90720232e1","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ecd3cd4240d7328e07c75b77bd4bd8cc3f34792a90a5dd0113a50a9cb7b7932'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:48:08.145079Z","data":{"place":[41],"starred":true}}', '\x30d4ec927dcab4768bee83a597beed5d61d7378f4dba0bfcb318ae2320242843'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.149717Z","data":{"number":54,"place":[54],"id":"86c2ccda-eddf-496d-b1cd-34f06339a476","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c483f2ef26ae5708df7dba9a9eb59a5ac6bca8d26894e7ba814fb258fd59688'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:48:08.149717Z","data":{"place":[26],"last":[33]}}', '\xbc90f444e3eb3574fe3e5061f05f998ffcdee04371e59704d3f4796f0bc61b3c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.156506Z","data":{"number":55,"place":[55],"id":"dd9aca5f-7acb-480e-81ba-e12c1665f3b2","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x754d55280b3d794a4f9dda58d8e56fe9147ee0cac0428a3c671c8935ca86d7e4'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.156506Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xf80a0cb049f413102068702099b154ed896e4fb469febdaf25c1718b2167a3be'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.156506Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x88c6596da52ed4b8a3a5c2ec6ea2e9ec257e3f1a20cb24faf3192f4185943ed6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.161815Z","data":{"number":56,"place":[56],"id":"991ecd97-cfd4-48ea-bd67-4b54893012db","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa0eb980d10f4b097bd0287f0eb8b433103c946a335332e6c87435f91bdb66b07'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.163071Z","data":{"number":57,"place":[57],"id":"ee702e3a-aa71-4a9b-aff9-6caf316a5883","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd478aa9adae3baf067d8f8afeabbdf0894c3dc1a177e508fd5e290e0d528d77e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:48:08.163071Z","data":{"character":"55.1","benched":false}}', '\xada5bbb6a8ecdd52b80996e831bd2ed3e176f3e1f435b3621db6d95bd8ad0609'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.164617Z","data":{"number":58,"place":[58],"id":"0add689a-55ca-4d5f-87fe-d98b83f8d411","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14d1ddff5b8a5a8e4dcd4ec7bfeeacd79e85f459a2892ea96e851156f0689acf'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.164617Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x18fca183a985f58e15e875c3eba8a9e702afff1a71ce1a97e606e04b291a6cbc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.166436Z","data":{"number":59,"place":[59],"id":"391fea71-0173-4a2f-803f-5f9cee4930ff","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac1e424fc328df675bfbaec991c0f9b95163cb647d0b7b35d8e49bf467d027b1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:48:08.166436Z","data":{"place":[58],"words":"They all bow."}}', '\xe69a0e3e7012447f52796e2338d7c98a5069a9dbb101d4aae4e3e304bd11be7b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.175100Z","data":{"number":60,"place":[60],"id":"482a5ded-19ed-4f64-ac16-d1d69eefc936","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x64496bbc54ae72506470c6222333bdd52ba1ca99222679427c03065b1ab1f701'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:48:08.175100Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xf8f0cf7f27dc8c8566b4ba7faebb141db3baef0f87cc5a691630e182fb0f664c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.183623Z","data":{"number":61,"place":[61],"id":"2193875e-9484-4856-bb2a-f39f1075668b","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e20b9632bf6a5d83b5f21464bec2e990fbd9518c0bc4157b1b95c43a9b29aad'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:48:08.183623Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x4079a72c98a8416ed72463d14756f6d2ba91d5966feb86aa26198f9e7d83f448'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.190022Z","data":{"number":62,"place":[62],"id":"6492f4a5-09cf-4834-9555-298642bc3f00","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba0ac6f69ddd60501ba845098a3651a2e863145a598a6cdd979452eeaf315662'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:48:08.190022Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x80afa50a0efd775a77d840df58d8e529f59bb3ec0d03934b292809e725259f72'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.196416Z","data":{"number":63,"place":[63],"id":"7efa2cba-c518-4496-9a1f-328015efe3b9","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3406e65f467e06b80b7e473126fcd9bc7e495e426b64395b76d5dc8414f35470'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:48:08.196416Z","data":{"item":"60.1","holder":"1.1"}}', '\xed37569c15c180d2b67816da5fa6c6ceaa28582a5a698fe76dd72a35f2bd7254'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:48:08.196416Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xf9223a15bc3707199db04bdf7cf6a529fc25119ad002972ccc1df59cdadb5c22'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.208467Z","data":{"number":64,"place":[64],"id":"05b0928d-3ae5-4111-af7e-db52510932a2","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09cc9057059daab29aeb2635ff2676a89e59c2c76b2759f86cf15b88030377a0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:48:08.208467Z","data":{"item":"60.1","armour":2}}', '\x2ba45962472d8b2522026951253bdefb443226bcd51d1c48b490a80c889db914'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:48:08.208467Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x9ca5e594aaa17f566eeadfb878a23b93ac7a3ba4f5dc334149a5a4bbe1c31147'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.220271Z","data":{"number":65,"place":[65],"id":"c2a624e9-b5cf-4bbf-8038-d7ebe0f42c73","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5b63743b4abef60b29990b0c36f860f3b179eac590ff9bd7c070ce942663cb7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:48:08.220271Z","data":{"character":"1.1","for_gm":false}}', '\x6f74a3580cb7484b9f203f9d2f78479f6b1cd6b80f25491b17f198b24d60433d'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:48:08.403100Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\xa6d81e3563718d612166dd01769d36752fc8ae033a953f7a77f180be0d308a16'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.289185Z","data":{"number":66,"place":[66],"id":"315cbfc2-ac2f-442e-8d00-f8f84dbab863","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56f2d018210cb4a3194115633779099f977ddbe1154a71fc1983203307e65dc7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:48:08.289185Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x33eb378c7957fe963a0b8a05c76b539ee9b0067653283485f7be72416fe5b9e9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.301492Z","data":{"number":67,"place":[67],"id":"33dc96b1-3fab-48af-b7dd-63a6d3984f64","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x494ba775c0e95a9bdc446eb07beccb2f5df0eb2cc13943c5f307624c6c539537'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:48:08.301492Z","data":{"thread":"62.1"}}', '\xec298762f03643c499e39eadc79faaa5b43e1920558222d3cc73b973af1cb330'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.311121Z","data":{"number":68,"place":[68],"id":"6f7554ac-1b37-45f2-835a-b8fe8c3ddba9","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2babde5a172037367add7c55b9ce54bc0f29f012822d24736ea4aa5fb3af1c1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:48:08.311121Z","data":{"character":"55.2","fate":"dead"}}', '\xef5abc2fc8269362cc711a31df86cebf90b7d5f843389c0e75603c4f5db3a541'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.315491Z","data":{"number":69,"place":[69],"id":"1cb83bb3-9f5d-4529-adce-e07d8ae8a046","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7a832afbe98bb9e725702750144dfdefd53c1cfe5b57f1d40c5a8ddd562eec4'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:48:08.315491Z","data":{"character":"2.1","as_npc":true}}', '\x8443bee5476e8f751df14a8c36defb1687204c41b1d1075e874cb59c205f3e21'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:48:08.315491Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xe251be0c55e338f660da7a873c437a0157483c9ef172be739e061612681a9f99'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.325460Z","data":{"number":70,"place":[70],"id":"3db8ae27-0ff6-449e-a444-1ac21e0f9d84","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x200a81c14863912d8dc34a614c8668d530d0e55394138b4b3a5c1d5e2481f6c7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:48:08.325460Z","data":{"place":[42]}}', '\xd01a707a090a9c41d1caca4fe1ab233356c7215a1c4cdf0564f633794708cc42'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.330759Z","data":{"number":71,"place":[71],"id":"34059e15-b488-4ea0-aa90-3518b6a4bbef","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a18b7367d0b5bdaa6cff84eedcf1248342a0fecd84967188ea5ce8e1a96759f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:48:08.330759Z","data":{"place":[42]}}', '\x9606669d7c1782127485abbb901060cf85601f97aa7c5d4d6c8e6899eeaa4a2c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.334642Z","data":{"number":72,"place":[72],"id":"ca6524a7-407e-4b35-a979-dcf2b977f836","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6822a9067b4de213c19b443642f907b33dcfa7d17a8f7d5607a495cbc4f62f0c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:48:08.334642Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x3939c5c7640cce9b552b63127f1889cf2b4213293f9f4a828d1ee70145902509'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.342167Z","data":{"number":73,"place":[73],"id":"83b3be6b-ae31-4d60-8c73-16ed312f473c","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe57a83620eeac48481903b1e9d3c07fdb8e2ebe46b4f7394b819157218831c20'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:48:08.342167Z","data":{"reader":"Léa"}}', '\x7708f0f7eff679a95203bdbad7c2a783f1e5bd2e2a22e493518d1ff835045f06'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.342962Z","data":{"number":74,"place":[74],"id":"ec939934-6ab4-4120-9143-dfb3be97290a","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf59b24c1b1d05560a7d5116772620f2e3ac7700361fa6afa08b2ba05c83ac5e0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:08.342962Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x6c0cd6e3e85d5463e0c42cc052e99c5e3b7791d88cc23230ffbfbb1f0fb68e1e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.344085Z","data":{"number":75,"place":[75],"id":"c78b3596-5be0-4722-9064-ccd71a98ebba","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99bb2928fc98bae17cacb609556e4a7e79bb0be49d56644c8a57a4867e824bf9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:48:08.344085Z","data":{"reader":"Léa"}}', '\xba9cebbdeef623cb2d2f72ae04ea58ba50fd07d743e317b36e2c43036a1ccef5'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:08.647734Z","data":{"speaker":""}}', '\x9bc385bfd9044ba19b39a78424f2b5272280a4bdea7594c8889592c1e0def9b4'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:48:08.659878Z","data":{"name":"robur"}}', '\x9077454f8f3c665dda9fcbde1cd23fd841282a58c6613b855f2196d35fc3535d'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.344623Z","data":{"number":76,"place":[76],"id":"5804e8e3-400e-4689-aedc-af6a6b110d72","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaefa9a99ff881eecdecc86dc8596b65a24f955340303c2c6f9bc0df3757e8797'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.344623Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x5d1e128b6de3a91a612a2f8a0534f5320ecec4a1e78f0308a807eee24cee2d49'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.349414Z","data":{"number":77,"place":[77],"id":"dcf7bf0d-c95f-4661-a6e2-57b4b4b243f6","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3afb8ad9b0ae8249391cf87ed114806893534f09854ba825b8329a1d89a442ef'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:48:08.349414Z","data":{"character":"76.1","for_gm":false}}', '\xbccb58527959c2a7cde84c6a86ceed4ce9097f18a16660107c10aac55872ea26'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.353446Z","data":{"number":78,"place":[78],"id":"63453521-3a71-431c-873e-6f2a0c2c2b0f","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xb87f5b6a6490890e1292b0ddd4e9658f120d760cf27ccf4d2c478abea64a28ec'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:08.353446Z","data":{"speaker":""}}', '\x35cead1d22ff5d7428a379b6965afcc9fa3be7e883283b50947ae7168efe0ac6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.356206Z","data":{"number":79,"place":[79],"id":"56bce43c-7dc3-4545-89e1-9b2a4714cd10","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x17c3eb4e167ab21302b59eb3a4b5f8b09892b8fffdda7379afe65c363e37ac2f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:48:08.356206Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x87f17c9ecba8c00508307a5c82a2dafb79d5244189d9b60124faacd6beef9920'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.358385Z","data":{"number":80,"place":[80],"id":"6a3c8c1b-5bfd-418d-b2b6-24dfe2b0d60c","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xaa00728807b5801f8dc2094a39b56559cdb1f6dd8c69776a59f3a9adae31509c'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:48:08.358385Z","data":{"character":"76.1","sheet":false}}', '\x05f6dd1dc7be3d5affa27e2b35f6648b6d7c80020877a08a73f780991e3c1797'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.366269Z","data":{"number":81,"place":[81],"id":"0b01b12c-131b-4381-9d33-30b14142d83a","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0734ae6cd3fccceec6e8a5c7426cbf8bd49843ce32021fec1907d21d11ed3a3'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:48:08.366269Z","data":{"character":"60.1"}}', '\x5bc605b547d2cf8a054b2167af3481df7452803a3e5f6261b645f6cd81926ee5'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.375369Z","data":{"number":82,"place":[82],"id":"2d235a7f-3606-4794-974b-ed91119f7275","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe013a21e9c3e7a7d313acec0854e8a5347e2fee23427eeaa9de6f189924c835b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:48:08.375369Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x3c1f9efc6fc06af15bc98480127aa03b8ebcfcfd87fe31c5894e1273b0325255'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.381438Z","data":{"number":83,"place":[83],"id":"e0bea7d8-b813-4f00-8e50-7176c16a5ceb","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38ac947895e2b1de95d1df71e52f9977f78d994251a0ce45b11b51514022fbad'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:48:08.381438Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x28bacf6b911f630d5db7b01c979584a6399a21e34def774faa35abd2d85949c6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.394350Z","data":{"number":84,"place":[84],"id":"130a7e72-1736-45f4-ab32-3a553e7b66aa","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9eb80c8b8f2555aaeb601fc4126668cd65018405e2018abcef97630454778de'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:48:08.394350Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\xb36a884868beb4324111a8a3260894c8cb68543b5299dc155d99fddb2c4b0f12'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.401760Z","data":{"number":85,"place":[85],"id":"d6679b16-8173-40c5-9d6b-122cbbe5eb29","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd234b4636c668db7d1494eb54c77b8a952db32a5312beed7a4061f854fbb29e7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:48:08.401760Z","data":{"was":"Léa","now":"Léonie"}}', '\xaeb5305a0ac08a8c48c8fc07d890a177b921eb6a6284a80e8c30343c8a3fe5f9'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.403100Z","data":{"number":86,"place":[86],"id":"a7d3af6d-d1ae-46f1-9fc6-4c0655e09790","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43e3a126117388a4dc6f5e2b1d17c45375e78290187fd49922b5a7ee8f3c93d7'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.407285Z","data":{"number":87,"place":[87],"id":"acb4eb46-ff1f-45bd-a57f-2bf2cea7a948","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3ab4219a74740c7f237aac9a72be1a40bcde63f609ed1554659f443653672c6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:48:08.407285Z","data":{"character":"1.1","accepted":false}}', '\x2685f709c66cc9a42e6e695330fb13fed3aa95b7746fc6a686589f3bf4e5730f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:48:08.407285Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xe513d403f5917724616f69da70d37d141cbe0788d14b15b094534ae013c3818a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.408657Z","data":{"number":88,"place":[88],"id":"4b9c9850-785d-49eb-a33a-18fa7e594ab0","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e726acc8025facd73696b82ff893efa9bf400bd8f367f9511498e62eb1029a0'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:48:08.408657Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\xb6229bfe97966e8bcbfd30b0123db2825842079d96d0d6c3f1267aa218289af8'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.410163Z","data":{"number":89,"place":[89],"id":"390c1eeb-1bd3-4762-b331-f71d37b54c5b","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01635db7411dae84f06a165ec31b3df46d9a362af3b3c7f7acd8762bef93cbda'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:48:08.410163Z","data":{"character":"1.1"}}', '\xdc05b2f617bec322f596e99d217313d88bfdb2ce844aabf292f6ad5893fcea7b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.411627Z","data":{"number":90,"place":[90],"id":"79fa15c6-07e7-4141-863c-606b950412ef","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4a11319453e45f02424a4e891bd78b23da9b3985edc0b1efbd09514285702d4'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:48:08.411627Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x51ca6101848aa596f102a3c4661d42c74250b6aa1a66dcc74707c1f3178f4d0b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:48:08.411627Z","data":{"thread":"90.1","segments":4}}', '\x70899f48dcce657986bfe34406297624fa17b447eea0924ead6d28e10afa04ca'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.417644Z","data":{"number":91,"place":[91],"id":"4004d638-5503-495f-b262-0b84d293ef5d","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25280be19e991bc2268f6ce1d3b05d21da28d654875f671d243fe5cc0e98d64b'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:48:08.417644Z","data":{"thread":"90.1","requested":5}}', '\x3ca366fc9d7048ad9bb3c18e0a364ce566658a864b66ae4d1a6d4cf9e99d223a'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.427408Z","data":{"number":92,"place":[92],"id":"b493e5b3-ab8c-4d09-8d9a-6d7997306b12","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaee3f7c0c6634348f2e88d8bea406f1fb0f4c2aa7ac01db956434f007d45809e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:48:08.427408Z","data":{"thread":"90.1","segments":6}}', '\xd89637a8e412127905de9ba19ad5b3289c0f945f1b3a3b50b593f3ac8a160216'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.437010Z","data":{"number":93,"place":[93],"id":"5eb1b401-6546-4b26-a955-2765fcc5a3eb","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x944a11945318d33a042e972cab86b0bb06c3eeca74aac49cac1ad95f70c9c27f'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:48:08.437010Z","data":{}}', '\x3f0e79e936480bc33681cbf6454857e7dbc3bba19adc3fb0493f10eae3fbf416'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.440774Z","data":{"number":94,"place":[94],"id":"95a5deea-426b-4928-a4ac-a01b9e1819a1","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc068861d1e31a500cabd8762883a94b1ae2aea8321b7be3e708a8bee0ed84791'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:48:08.440774Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x13fc21214df7ca6a713c5719a4963155675468c5c8bda3de636e75504509394e'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:08.477712Z","data":{"item":"bccce090-d853-4861-ad09-0947905f6ad4","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x6da08bb2ca9a9966d20af79172884cc2ca9761884927667ec794e85ea2f2e3fa'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:08.508623Z","data":{"item":"cd29d0a4-a234-4401-8d56-e87de844d75e","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb4b5460d54d561047050366513d523353c7a4cefcbb63579a4a248af4dfa2dbc'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:08.544496Z","data":{"item":"8eb37d4c-a77a-4812-9670-6cbd3fe748ce","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xbb04e55d9c74f44f831d90902ee572a4bf42caf646c9fd8fd7f1740a32b331fe'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:48:08.565210Z","data":{"item":"8eb37d4c-a77a-4812-9670-6cbd3fe748ce","notes":"Let them argue first."}}', '\xbd723fea552c53b2bfb89bb905babfe9380ca7107be2c1670c422988fe8fefd5'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:48:08.585385Z","data":{"item":"8eb37d4c-a77a-4812-9670-6cbd3fe748ce","rank":0}}', '\x7349f4b32e1406a9e6243a35a8c91eebf9611b0849b1e4f31290e55f1bcd1bc1'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:48:08.599644Z","data":{"item":"bccce090-d853-4861-ad09-0947905f6ad4"}}', '\xe00e24730027f5d2b09a7c25bec1922994c330285b208182fd921870b54bb8e6'),
	('0c640d52-4cc1-448f-97ec-11ad36bc044f', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.647734Z","data":{"number":95,"place":[95],"id":"92940dfc-41d5-4021-8ee5-646f38cdb209","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"cd29d0a4-a234-4401-8d56-e87de844d75e","held":false,"let_out":[],"shows":[]}}', '\xab0794ca5df909f041ea1536383e212a835064cdb0d7a0b64b01cc5374e1a0b0'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:48:08.888955Z","data":{"name":"Untitled","system":"reves"}}', '\xbb9f96ae5536d741541b92dea625d46bd0f826c28f256fa64be90c68892c109a'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.889268Z","data":{"number":1,"place":[1],"id":"02629b96-4f23-4329-afe5-0b16a9dd2113","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde745b321f64ce3a2d3ba631f4fce190b39c36ce3584f17de520af0a0d45fb19'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.889268Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7b918837ebd81ddbddf69e666218889e4e3cb41ab52c3bfdf3cdaea65010b75d'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.897237Z","data":{"number":2,"place":[2],"id":"cfdef075-d80e-4945-bf76-02adcaca58fd","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x842de945e3e68d1ad1769178b3baed409c72430159ca6d27e08d22fcb0fbcdbf'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.897237Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x85a98bd3ac3acea9cd9361b5676f8bb1b6300ef3d230503d945e3e5f77c49805'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.902461Z","data":{"number":3,"place":[3],"id":"2a6ad2b1-3505-4653-b806-eba3e405a43a","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d5a942ac0b579f9087380ca2856a35aba0970517c7eefce572c2ae4ddbe15dc'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.902461Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xa62e177bf0bf5d4357f55dc29f089d6564528db658af7510678b646624df884e'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.915564Z","data":{"number":4,"place":[4],"id":"1f81127e-9e06-473c-8382-83cc31bb10de","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ab7d932fd2d22fd21a4c401df3f736677aa162f9461085026dd110e3e434d61'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.915564Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x283d9727667e82f0bb7a1d66dcf688fa6d0e4c8540753356a1c131bcc2589a86'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.922811Z","data":{"number":5,"place":[5],"id":"2d4b97b0-c377-4f0d-b482-cde6995d4fb4","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb94f29e1b0c3497a250585f99da7daf269bbc9e1c95e1fb7c8fdbcf6861165f3'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.922811Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x300bf35f4a40f2d69a7199053635bbce46f2ace8d6e63573c28aaad1fa2abbab'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:48:08.922811Z","data":{"character":"5.1","sheet":true}}', '\x41a108eaf40d6da0c1b9c3354ef7cba8908997012dfb1e19bac3890011bc3fbe'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.942786Z","data":{"number":6,"place":[6],"id":"bb8d3004-4fd9-49bf-9bd4-5193f0f42f10","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0383007152a3a0c1aa736d27917f01486a3511b5a658f7e25ccdbbd898f269d'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:48:08.942786Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x932b792b6901164fba9df41709c00c68b401858f02369ba2223287a2b0db9a55'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.946607Z","data":{"number":7,"place":[7],"id":"98710c61-e979-4c39-a33b-13b4a057b1fa","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35c9309b1f51da0f06c900debb757ab939872695ade53511af61b63337274acf'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:48:08.946607Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xe91bb066d8017b3b8bb76541737ab35df095a95300708ec688be4d63e6c3f418'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.960440Z","data":{"number":8,"place":[8],"id":"f9f8ceb7-b88c-4e62-a1cd-fac68164c336","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x29f8a575e3b6c1e18445003c4725446eb165fbd218fd1d9fa17c9f7c6f186cf8'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:48:08.960440Z","data":{"opposition":"margin"}}', '\xd48335fcc88f7d09d9b25cb38f89bff96546d3844202e604f318a645cee0ed11'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:48:09.022807Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x2a0054311f1b11a407724556e8450c1f20b7913d3d0e479096d2a95af0a19cf2'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:08.960984Z","data":{"number":9,"place":[9],"id":"bb4f40e1-85b1-4bdd-8e52-7e919f924c1c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6186a37f58c8480be5fdba1e70f24feeee59aea86c128fd33ec78dfac4dd0012'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:08.960984Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x230884cc9579531d746f35149268e3babff6c9cd7e04951644bcd6ef0ac19abe'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:48:08.960984Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x9f15334f9dacde1a840a7775e4113ffe6eb89a16007477f119c78df4210f9ea1'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.012244Z","data":{"number":10,"place":[10],"id":"9fb98760-2330-424a-a9ec-be17cd338632","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf21a36dc381655bae8e3bff1429d2248d68c0cb63c872284f4b24423cb00c42f'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:48:09.012244Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xeb4f48500d6704158606d1e7bbfc4de084e46e1624329070905744385a5a0f34'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.013073Z","data":{"number":11,"place":[11],"id":"adcd8008-5901-4005-8e9e-052f7abeadf5","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f7cd4f6018d9a8e02cb432ad001e5f728f6659bfeef8110d6bc3f541c2e42d4'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:48:09.013073Z","data":{"opposition":"margin"}}', '\xe503a3f7f5bb325b595abc07330938fdf8637d482829216ba551347aeb93e7b4'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.013429Z","data":{"number":12,"place":[12],"id":"8f537992-c0b0-4a90-82a4-3e6ee9740808","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a05d8639abef1965fc13c29c62e58cc4ba8fae7dcd21631fb8c04172212bc68'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:48:09.013429Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xef93a396adc62246398714e064015710098dbea188de44bff1ef1ce74c20665a'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.020434Z","data":{"number":13,"place":[13],"id":"3beb2ca0-7076-41cd-b647-687029a502ad","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xce320d445d24cafa6ecfc18483d9b64bdad846d6356b359df91114e63991ec9b'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.020434Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x5c77300492d56e21d1336433787c1404fa32e60f6153679f4cc6e81a57850e0e'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.021347Z","data":{"number":14,"place":[14],"id":"d0b69c3e-55d0-4bc8-8546-797287a2eabf","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc87a7c103a3e5396cb8529be4b947f5130454badd29f4dfdae9fd5d186757cda'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.021347Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x9aa250aab31eb0f6100be836c5acb052b1e6a1fe3cf55aadf0d3f254dfd5d07d'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.021843Z","data":{"number":15,"place":[15],"id":"a983082b-4210-444c-8a04-ed955f5ccf80","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2699b8eb0844b892693571c0c5e8b184d02ea51c98d2ae85aae48792ea352793'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.021843Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x4170cebc488d2682c9e845c71055663c7cc2a955489c4041b9cf0d101502facc'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.021843Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x804e893cf8f18a559780b06221d79a8177ce517e61db1d15818843d8c7c38bbf'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:48:09.021843Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x3162395cf9be3a2202efa922d949bd6fa10b939bf7d154e05bf2a9940dfb3435'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.022807Z","data":{"number":16,"place":[16],"id":"92588d1c-0129-4388-bd19-c38e0ca4f982","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c670f4f0fe56345fe46934fe3f81ef8854fc2c6e715984717359422e1db383b'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.022807Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xd479cf2d542d468ddfa7351ddd5c83ce432619bc6911dcf094a217df75f559c8'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.022807Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x8aea8e70628ed2645ec2991a9cd7df24e626b7324cc4eb0dddcc17165861efa2'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:48:09.022807Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x13410ae388ec3130a44c29c7e2d7df2f4009d42f1649e34521ffdbbf0488e230'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:48:09.022807Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x45a34d43dab9e812a2f90fec223f7d1e5c8b8e1358001224f84a6e10da513659'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.029653Z","data":{"number":17,"place":[17],"id":"08a78d29-4698-4528-bba9-289ea99eb896","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ea6591d03d0a8195423b77ebde239558ecb671b5d6d0601ea410a5548294d58'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.029653Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe8527f8281ee925524107426bc4024fe671b4db49474ed255a126adf78b4b5f7'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.029653Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x46b91e11bca75e4b0a25d28e5b13aa29f6b23dc532c8ceb19ae69cfddccf1a6a'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:48:09.029653Z","data":{"character":"1.1","outcome":"escaped"}}', '\x92b01434f7b1f6817a55f8711e54c7b91e67a72cdac617b24768b63729bd2759'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.030903Z","data":{"number":18,"place":[18],"id":"16ad3e29-4972-4957-9a9b-f56bd9045888","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x844507f342bd20f9882eec499bb9bf24a880ee546ba6110a5164080db0ff65a4'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:48:09.030903Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x31d56b910fb68ad52d5d05c16e2376743acf3ed69f049e18dea2d1ccd4505bfb'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.031658Z","data":{"number":19,"place":[19],"id":"4a8e6e89-8451-43ea-b9c4-d9f20d44b6a4","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7dcf19be0ac271596c9b4443951ed534c6b1d327e42686cfc5c270343266f4a7'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:09.031658Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xaa73afc557ee74464230f8188d2d788662159fca56a3fed365fe47eeff47fd78'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:48:09.031658Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x03fb745683c3960d248a3811e771257794edc655ab5fc33b303ffce404011a2b'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.081126Z","data":{"number":20,"place":[20],"id":"260da5be-a796-48c8-96f8-3e5b5c86ffe0","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xffa04ccdba561f68d545caed2a0dc4349fce4aa391ae39f8276aeac3304cf639'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:48:09.081126Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x7407e500ee7009867dbc23bcc58aa86e997ab92112d0128180bd336f509d3496'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.082147Z","data":{"number":21,"place":[21],"id":"dc73701a-7c11-4585-b762-f66c64824596","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x125bd7ca7701671baab96b503ea7b1f8885b83409cc5f57eabee99c96aa63ed6'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:48:09.082147Z","data":{"result":null}}', '\x53cb2ed03a485830d4835de509640e230c776e267e9050ff77ca27f1654685a3'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.082520Z","data":{"number":22,"place":[22],"id":"e36cd8c7-6a60-41b6-a3b6-9e3ceff6e08f","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6de1843cab105d1669abafc772faaf7bae1645accd234c0a6a8370bd9f05f41'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:48:09.082520Z","data":{"character":"1.1","levels":null}}', '\x8cfa448e3222f2da524e3e8ceb563a09454adbe5d4d6f4fc34a26dc6f8e3b7f9'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.083084Z","data":{"number":23,"place":[23],"id":"c71ce3c6-256d-4d09-bc5e-20208cb8c579","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6a41cb71edf7aa9ff55e672c60df6f705cfb98d3c9b97c6858ba55f84a1da2c'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.083084Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xd3cc036cdc84c8876cff34ef24398bfdfe0b7abf08643155449a0509ab637576'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:48:09.083084Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x1f66697a7b858d37d189aa4a7655f5084a006cd1734c3fde27c52fa13a3dd796'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.088399Z","data":{"number":24,"place":[24],"id":"a8fd699d-00b5-4095-89fb-f3a0b3340ea9","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x83b8941d53e84f09622db5bfca8436e6ed1ca4aef0c130451dd68d9bb4d83dfb'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:48:09.088399Z","data":{"minutes":360,"rounds":0}}', '\xdbf2bffc2db29fec4d090cccb83bb974c16220c1f4b7e7a00c670ed2d793ebdd'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.089059Z","data":{"number":25,"place":[25],"id":"37ebef37-f3eb-42ff-8acb-7ada36fc5661","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf6b1d2d60fb0b9256b6f9f5e5b65880f9670f6b0e20ec44e05f20d220427e096'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:48:09.089059Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x825908fc87ddf1707e48a440b31201b76dfc924cf4a56f3eca9bdca766c40e5b'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.089759Z","data":{"number":26,"place":[26],"id":"d427c1f0-00ba-4e37-86e1-58fd88162583","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3bdd04544dcf6b4ef552460d11591c2c10f228003c615934261b0225ef3fa85'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.089759Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x14695d9402a357f305d8dd026d7d6d8c00d356f7d9f4ff71e077126fd56aed01'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.089759Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x922b2b23299ed4f01e58fbc05d41960ded283f8dca9ef3b71d7d4d9b8bbf8ddc'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:48:09.089759Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x4f6f62c4df6060eb10f76dad4cf11ca6ccc407d2a76c295e7e860e173951098d'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:48:09.089759Z","data":{"character":"6.1","steps":1,"open":true}}', '\x826e5564822b0940e8d9fd993cef5e13e0b32b7e3fa1b5ffa8713b4ffa3ce693'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.090984Z","data":{"number":27,"place":[27],"id":"02019de3-2037-4f70-a199-0185c5cea309","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8b44c04134d90bedda122d59533391e6355bf63a9a498b75a81615217476d7c'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:48:09.090984Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x13232eb08ee1722567e2ccd3e63f379b3913db933c9b79c1da1854d741182299'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.091626Z","data":{"number":28,"place":[28],"id":"7b197b97-e655-4f4b-becf-79f54dbf7838","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x058b180dc07aa2abf6816a10de569c4683c06f64616adaa94c667a4582919be7'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:48:09.091626Z","data":{"character":"5.1"}}', '\xefd46212bcad7d9416f9ddb4dd83cba747607bac9e87fb80f17aa205fea63a1c'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.098560Z","data":{"number":29,"place":[29],"id":"a6077fc6-9a25-41cf-886f-e86a52f9a867","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf259a282181204c344d948bdc6b522dc2eeaa8d0109cd2d3d06e4e4d1f1f0902'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:48:09.098560Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xd6f132e93bc54a3642035256909ad83acccf29081c7fef6a8c171f95985fafa1'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:48:09.098560Z","data":{"character":"5.1","levels":1}}', '\xee0deb91e54393a1d8a395f045ae46c408afa4c2a5c50e86a0ff37bce4d43ad5'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:48:09.098560Z","data":{"minutes":1440,"rounds":0}}', '\xbacc6039e2e3a932d35e90afd5b2d3097f4c93276a8514032c67052b90ea6014'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.100464Z","data":{"number":30,"place":[30],"id":"0a1d8f44-35b1-4075-aa83-d2cf2ab2dac6","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3937585852fe0c39079cc4c7ff469537294db8fc5c284e3cd7777e22ff0af201'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:48:09.100464Z","data":{"ends_fight":true}}', '\x38b9261d33d2ee9572212e85fc41e1ba649fbbae10da46be690ef9a607bfd07b'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.104535Z","data":{"number":31,"place":[31],"id":"bef65c80-5f73-4a2a-a87e-f778d471c4a4","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9410da7f9f4221f709f5ae314a55b9b483fbb2c325ea119a631dea3d079a08e7'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:48:09.104535Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x3ac6cd4e29538bc1c192561095546279d07374c419d2bc96f747c55936c5ebc7'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.166750Z","data":{"item":"c29aeeff-e955-491b-82ee-f0d7745431ae","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x9e8e12b90d80a4bf613150bba348eeb540bd6f9057f5028ec3c258ed01312934'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.214381Z","data":{"item":"278389fd-f19b-4ddb-a15a-fc7400167317","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb7a91fcb163c492be297d7160353d1784e4db3c44dafe3c269cba97f996fe294'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.261713Z","data":{"item":"fd653f47-25a1-47b3-b034-b232d45782e3","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xa3872e27ccedeef40b149d08064539053be6d510473a5c7070bfb3cb38b1e21e'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:48:09.276618Z","data":{"item":"fd653f47-25a1-47b3-b034-b232d45782e3","notes":"Let them argue first."}}', '\x50b7156723fa8d17f0f5bb53c3ee9367f255950c0d288ef62deb79a11984a1ea'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:48:09.286247Z","data":{"item":"fd653f47-25a1-47b3-b034-b232d45782e3","rank":0}}', '\x249fe95f20472978747111311091d64805d87d8d95e61ec438f59e83f985e95e'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:48:09.294323Z","data":{"item":"c29aeeff-e955-491b-82ee-f0d7745431ae"}}', '\xe77f25971c2a47eb5a0451bec4529b525efeb1b26b2661f92978ac26b2be6812'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.322598Z","data":{"number":32,"place":[32],"id":"cb4dd8a0-6167-4198-beb4-6ca29f50a47a","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"278389fd-f19b-4ddb-a15a-fc7400167317","held":false,"let_out":[],"shows":[]}}', '\x38b02d7df04905fb249e14506ceff98f29d81a9099962ddcb0b45132b4f8dd7c'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:09.322598Z","data":{"speaker":""}}', '\xec9b18285d7571970ec7b864a9a22997442965e7794ea988202f3d227d699ed2'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:48:09.340391Z","data":{"name":"reves"}}', '\x87ea1a9ba3bb35e5dc39e40b0fd84ac7b9614ed4c24f4d41235f5c6d1868f727'),
	('b2b6ae28-a5f6-4e01-99cc-65152249ffee', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:48:09.349486Z","data":{"archived":true}}', '\xcb58a12bd732f09eb2dc8e052b8a1ac7c5590672ecc4e7ea0b9e656171c4f8d8'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:48:09.532439Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x05eac54522d073a7709536f1195f1d11325cf6fbad55a61e41cb45555ec324c1'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.534074Z","data":{"number":1,"place":[1],"id":"5e35c1ae-3845-4221-b569-64c46423c439","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fbcdde48955bf984788a67e478841178675ed213cb816d76bc2bb3d42baf9fb'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:48:09.534074Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x31d0f549913b45f78d9c4bb25961e77f2e102f8821a37b91b3cb8cb80b8e3f3f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.544699Z","data":{"number":2,"place":[2],"id":"fa86aea9-0ae6-4452-9272-4ef6a815de11","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd22183997d9631a3adc3f5595f8b8fdffd8598d91c450ba03206cf4625770e1'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:48:09.544699Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xeea6b96be17b7c684fa9d30044a4e207fd9960de00be3f9b137da172d6aead02'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.551633Z","data":{"number":3,"place":[3],"id":"1bb7f3c2-cb0f-49e3-96fc-aeca33cbfcf2","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaeedbd785cf9a0fdcb406e08a61e4a4719edd4df554dde3f3dabec38d51aa573'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:48:09.551633Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xa566c44ab640980f119790d48ac97c17bdadea397f5e92ae6505443d31c57646'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.562344Z","data":{"number":4,"place":[4],"id":"cd60ef39-17b8-415b-894f-35bc103c59c2","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c9b6073afe97786410fd7054cdcbd29217bb60635791d0be8916198a7aad0e0'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:48:09.562344Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xf87b5e6fbdafb09b3aacfd8fc22e86e6fce1b16e584d256dc01cbbd41f996200'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.567206Z","data":{"number":5,"place":[5],"id":"66ee63ae-101e-4ceb-ae8e-703756cc493f","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9472137a3c8e2ceb3ea8bce7d87c17b1d836b6a930b60b552b069ffc42262f61'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:48:09.567206Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xee9e3a9d44d7b7c2ecc2c0a9547bfb74116cfa77888d313933eed2edc254e332'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:09.567206Z","data":{"gauge":"dread"}}', '\x82628b89dbb5c4c2ea8ad61309de0709de75999aa95741bcf6008f3700e1c50f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.572964Z","data":{"number":6,"place":[6],"id":"f14644a7-f5a8-4acf-859a-1396144d2034","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77080e39ae8c127bf9b03400b5bfe89f7ef1ce0589ea94fecd775944ee867cae'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:48:09.572964Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\x4476b9a6d2d26170538a86eb4f5f662e2480e1f447987f5b78233562e3ffc1ee'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.573905Z","data":{"number":7,"place":[7],"id":"4560eee1-2d58-440f-8664-38a4b6ce9a7b","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1849a7d40904024f8d12373cf39a4fbe58f3b58a4918f8f8e2ea2e70b05cc6b1'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:48:09.573905Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x8b972520b0138f104bc1d03bf4269a19423a6d453ca43cbc76339c2d2e58a85f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.574534Z","data":{"number":8,"place":[8],"id":"efb0a730-ea9d-47d8-a92e-29e776b31237","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd8c98f9e3fdda092f8e54d9a7e77e13ad268fbbcb298985507ae41dfe9a6231'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:09.574534Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x2e8aef5cd3fd6566c535919b12596833165404fd021fc912dffaa8bf8d6166d9'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.580132Z","data":{"number":9,"place":[9],"id":"ae4475dd-64cb-486a-a9c5-9e78f7258ee7","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x634ec2f636f41d72a31435f9c53268d4a5867d62683c09e75379499effb0c057'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:48:09.580132Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x857ec2a8e06bc4d236132bd9381b43382bed5f8c3e49441281f8b81f716cba8e'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:48:09.580132Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\xdde0761cba30251aa40a977537c869098562ab825db2283e6ce780322db6c180'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.581408Z","data":{"number":10,"place":[10],"id":"32f8f298-8782-4010-a8bb-ce439cdbd679","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe90ab86f422ddeed397e2ca09502d41b5a38965c97eebf6befd40214529219f7'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:48:09.581408Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x87f908fd67b125febf1c1f5c822e255513dce18876f581037296d626e634c920'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:48:09.581408Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x49896e0e316fb585fefb5288ff5e4ade859aaa8146af68848fe5266998cb9c76'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.585294Z","data":{"number":11,"place":[11],"id":"86c3b30e-26a4-4141-be4b-084de6ffdd09","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x720affbff6e75648771ebbdeb6f744a8152813c5b2f31d79152496e65ec6ab67'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:48:09.585294Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\xa0bc91bd88c71c2620b7234f9ad5a8fe820442817e0753796fe562dd3c0c6de5'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.586293Z","data":{"number":12,"place":[12],"id":"caa3373c-f566-4dae-bd04-becb1065e5a9","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92b6932503cb0149857ec722d694b8a54d9153ecdf196c258fb05d056fbe4259'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:48:09.586293Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x568e6f9eab2a153e3c3faea854ba99aecae61e94342225b5a984675158d46ab3'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.586974Z","data":{"number":13,"place":[13],"id":"2a5357a9-d148-4fdd-aacb-9d7c4f157cab","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcdba4c4ec6d31d4a8f7158582ba13fc7ecaf41c5f1ad880edd239f52c1d62a70'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:48:09.586974Z","data":{"character":"1.1","use":"defence","target":null}}', '\x4641cbf37d77982750b272aeffcd27f30c616bda239a3d67aabb7e459a3c93c1'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:48:09.586974Z","data":{"character":"1.1"}}', '\x664d2223b5e9f34f9a344288b3cd46284dcaeacc89ce2c6f9ddecda75529c585'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.587644Z","data":{"number":14,"place":[14],"id":"7a2675f9-e185-4a92-96ad-77ed95502aa8","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b0dd9edba6013337f8766a2f47336067e1fe03ad75e2b7696a826eabb4d5882'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:48:09.587644Z","data":{"character":"1.1","trait":null,"points":0}}', '\x81a11fa13045f8a29e3c1c33f210852f737e8f2e342c458f60d71dac665d6595'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.594529Z","data":{"number":15,"place":[15],"id":"60658166-731e-4265-b464-a682a4f2ec1a","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd64f3c873e2e4f38f130808cedac6a3755b5b83990c020dea8582fec3e92fb5'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:48:09.594529Z","data":{"rule":"zero_trait_out","on":true}}', '\x1bac062554cb605253a8ddd844fcd1eb4a1f8a03fb7c4d51ba4da4a1dc11f445'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.595116Z","data":{"number":16,"place":[16],"id":"71779d14-f3e2-448c-820a-baf49a8d3c2e","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x00ecf0e2cb7cea606ade8b802b752e33ebce4394402b1eeb9d319728b6d6acab'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:48:09.595116Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xa396d6f5d2d0d647f21cd2c6486b9ffdd53be1b002ca32c00378b59b66c9d9e5'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:48:09.595116Z","data":{"gauge":"dread"}}', '\x1aeb9b05b6df1ad35a64c5d7f8d8825f2a53ad3354d397c284ea63e44ebbdad8'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.600512Z","data":{"number":17,"place":[17],"id":"fb607509-0584-4b07-b146-3bac29be2baf","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x940e46250b0a775bf5114284f1a9fb19125ff4ac814aae32279e597e5a4c9894'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:48:09.600512Z","data":{"character":"1.1","use":"glory","target":null}}', '\xd0a015e48425b7917129145890d62245def5dd2c17281e0bb37e1fff05f30ebe'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:09.600512Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\xe6f35590e3a71be93ba441102aa6c9ac7290be1f9e63d8586febe4001389de9b'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.601563Z","data":{"number":18,"place":[18],"id":"0c299d8e-4a48-4e0b-8dd1-2ef2f607e20f","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x326d6d4060e0bf76c2f9fea0bc9d5d499cd2520c5338865f22615df0f7d40ac6'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:48:09.601563Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\xb6ca3acca5b8c213d5a4fa4c36185398159e01d3f2baf150e3dd29b19ca396ba'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.607858Z","data":{"number":19,"place":[19],"id":"22968ce0-cfa8-4ade-aae6-fc0a94f4fb10","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x857160e0d90d50916dbfa88258d3a683ce35922fd3424366430907f8dc11e6f2'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:48:09.607858Z","data":{"character":"1.1","accepted":true}}', '\x94fd9050e05ba17c2d9f844732dd68114428aeee267d348cc68798312dd75300'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:09.607858Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\xea5b37a3adabf6c61edd1cad70165ef7e33a0d0887fbe79b24bacabca840c874'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.608951Z","data":{"number":20,"place":[20],"id":"cf546efd-2fc5-45dc-8203-34e55913699a","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4090cbc8ab33e90ad170ded60414c7402f0751ac92626637d9ddebc9e198a8c'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:48:09.608951Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\xf47594d8bd44170f997dbed6c323c78951f876f3f74efa9f40816335de21525d'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.613130Z","data":{"number":21,"place":[21],"id":"051b643c-fbf5-4076-8eaf-4cad7a796aee","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb8b3d849e91bb9f9cafeca2da950feabdab8e770853697900fbf409b538fba66'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:09.613130Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x54e20a37adfb7f5797001537ccd69a41ae10af0b18a3f58df65f11d23abf5ade'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:48:09.613130Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null}}}', '\x7b5a56c7208fc694935798cd00083a9e7c839375b239ea521f8c7208ef85adcd'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.653236Z","data":{"number":22,"place":[22],"id":"86b0892b-231c-441d-ad65-012d5cca133c","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x566326a09f75ac28958e9936c6cb8308c7239aa63ba099aec60374876fc02f8d'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:48:09.653236Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\xb94b1853feeb958e66b2e7e2a4a0930c9f51e662d5660fbcaa91e932e8281006'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.657656Z","data":{"number":23,"place":[23],"id":"da9b1931-79e2-4f10-b07f-8e283fc78483","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79c10281932798feca655001e1fc9fece67eff75ded65886faf887233ba6f8b0'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:48:09.657656Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x902954bb41ac2acdd3fb121d6cbc70cf4fabba365c605ed468f0c2ad01a40d9f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:48:09.657656Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\x3a6543ea33b78972b1f3ae8eaeeb379687fe4d475d9c82d8312d2c6f73119d9f'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.692412Z","data":{"number":24,"place":[24],"id":"6f25822a-1ec5-4c85-8efa-3627ea7b2f76","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4eab85cbe6d423d8a8b541db2fad98b28116cc35b670ec2c7896fcad542bc2f3'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:48:09.692412Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\xa9108195d7582602cf040fd6c95451c68492fcac8c782b633d5b849ec7ee567a'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.696620Z","data":{"number":25,"place":[25],"id":"6a2ac670-431f-4cb3-b728-ee97d0fa7d0e","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8170cbaf9e954fd5e163e544b5234b534abbd838a8976c9f022f68d8e3e272d0'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:48:09.696620Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x4820332ed9b742972ea0a1aef3298b9b919c237e3dc03b059c68c70f04836608'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.701436Z","data":{"number":26,"place":[26],"id":"44c22530-de42-446c-bae1-75fad88f643a","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44111c1e89b4075a8780724bc4c7c06903c4b69183e8c302970ebb5b5b621a32'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:48:09.701436Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\xad2f9b8942953b95377fef72aed64c6eb13024935533df5eaafd0fe704a96cde'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.702231Z","data":{"number":27,"place":[27],"id":"1a8962a8-9b21-484d-94d1-6c5582631d62","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x794ea9967d01c1557428620155f6f6e178b0d7052bb844e8ed9dbce99985b9b2'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:48:09.702231Z","data":{"character":"2.1","fate":"retired"}}', '\xe9a262826c27a6b7fc9c0c55ba779381315aabb1de28131ec4d072702eb15e9b'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.703180Z","data":{"number":28,"place":[28],"id":"3511b6e3-cbbb-46f8-8e9a-4ea628906aa4","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x13241c4b774857e3d443c5ea9623e247f5b7de9cc5e1c522bd84580476f3e42c'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:48:09.703180Z","data":{"character":"2.1","as_npc":false}}', '\x93c49ffc50685c1388e24fb7559bd5e718e6f526e9f238941fe6104509f0ba42'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T03:48:09.703180Z","data":{"character":"2.1"}}', '\x0865d97521f1efd5550ddad639961c8dd10f87fe1dfdae2f07e077ff7fa4ee4a'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:48:09.703180Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x8504ae655a0ff49a75389e2c1caf2e842b295829d022f7b2b1ef8e0c0a023290'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.711459Z","data":{"number":29,"place":[29],"id":"82824d62-120f-4fd5-973f-d874da53e05d","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a4450e7bcdc7dc0e7c614f88893ced11724d838c1b09ac0a113451525506fb0'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T03:48:09.711459Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\xc06517fb218c0cca5d6d2df64ff0c02c559e015cf795dc026a46d7f52fc0718d'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.712510Z","data":{"number":30,"place":[30],"id":"b00e26cc-5245-423c-acfa-fb3a12b990a2","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c336d934092bddc485b06999e3726686e752deb3c3005ad7ad853181b3bd153'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:48:09.712510Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xef522f1509772c5660698528041e950ea80bd9b09e413bc5658a08f7dce1e59b'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.728202Z","data":{"item":"956542b2-7963-45b5-9be7-3127cce552a8","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x76874f9e481170374e98e972d9ba36758ae26f5020494899d2ff10d1b71c1f41'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.742096Z","data":{"item":"ed5c7a52-5fcb-4a7a-86da-c10819cff58e","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x11154b8bd1249554a6a022de2b7835bc2c6918b09d56f7c2b08fa7fb4199a43b'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:48:09.777060Z","data":{"item":"a60e86fc-2c04-4a24-9b3a-b9cd31caba9f","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xe35b5aad040dbb2676db25850ada5b66eb391383b092450f0cfc88e1568b62c4'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:48:09.797656Z","data":{"item":"a60e86fc-2c04-4a24-9b3a-b9cd31caba9f","notes":"Let them argue first."}}', '\x67913af643e618d0b04bebad0896520c34db1a33d2ebf6223c5260f07e6d8106'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:48:09.810224Z","data":{"item":"a60e86fc-2c04-4a24-9b3a-b9cd31caba9f","rank":0}}', '\x4e307b0dca84a37ed86d55b6d5a5f12906ae102ac243223d54387a479327759b'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:48:09.833780Z","data":{"item":"956542b2-7963-45b5-9be7-3127cce552a8"}}', '\x57adc05d3ea16029d3b07d2a3925a5e49733b5761cf17ff3fa9181dee901c9f4'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:48:09.909568Z","data":{"number":31,"place":[31],"id":"84fcc78b-6633-45f8-8261-8540b7b22a3b","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"ed5c7a52-5fcb-4a7a-86da-c10819cff58e","held":false,"let_out":[],"shows":[]}}', '\xd32bea35a71b05820f203b3beef1f0a00decce04c21e9c5479b25256aa6759ca'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T03:48:09.909568Z","data":{"speaker":""}}', '\x1da76348a125616e7ce074aef3d61319523e624bc5d3c23576b081e3feff20dc'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:48:09.926758Z","data":{"name":"custom"}}', '\xbc51077606810f461f4bfbf8098382f3a960efdc4f6203d996b5f1c3edbebc29'),
	('3e63dd33-f318-4598-95f9-a429d5f38167', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:48:09.935393Z","data":{"archived":true}}', '\xfa3beb08ce40332f7fbf1f89ef8c2bbfd8716f05e411cb64f73a068f476d4164');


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


