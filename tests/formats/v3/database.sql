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
	('94c1da35-a930-4112-bcc2-eac516bc1518', 1, 'c5cfe43c-4ded-4993-b52b-e61d8747e37f', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 2, 'c66d6637-c565-458d-8da4-b760e678aac9', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 3, '58029232-bf61-4d15-a28b-f8dfa49e93b5', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 4, 'f7ca7779-6667-40b1-b6a4-608831e68542', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 5, '1616bf25-1fff-42f2-bdc3-4f35f01d206a', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 6, '009aa706-265a-49aa-af1b-c7107065395c', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 7, '6c6b5422-27e7-4838-9092-24840931e4df', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 8, '33689de1-d427-4961-b8c3-25d66e7b714a', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 9, 'd4408a21-88ab-4afe-b50f-c41f5cc72021', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 10, '07995cca-cd4d-4fa8-b82b-3d3662a8d834', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 11, '41408562-7645-4bf6-8995-f7732c93dba8', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 12, '37678037-4c6f-4f6c-9d65-fd192530108c', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 13, 'b75824ea-2253-4328-bd05-59a942364d98', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 14, 'ed0cea24-07bc-4f29-9cdc-7ee9aeb13418', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 15, 'bb229689-4936-40f6-affd-4f47d04eadee', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 16, 'ee6aa1a3-1aa7-4e8b-9030-e66d0dfadfbb', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 17, 'cc72e91f-714a-401d-841e-971b810726fe', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 18, 'bcc5a6f8-a822-427c-b803-f1a2af4b0277', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 19, '877acd84-8a1e-4ecb-8555-0cf63b9c500e', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 20, '214da0b1-1ad7-4aaa-bc64-f253be7e3e0d', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 22, '70c1088d-1f6b-49e6-be88-b17b441dfbe2', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 21, 'b60eb3a7-d164-46bd-85ed-b135b4a8f607', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 23, 'a5ef4b92-65cf-4659-96ee-8a8e89283250', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 24, '8329d41b-6c92-4df9-8cec-9139d9db4166', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 25, '1b91d945-b826-46fe-81ff-6d4f0e977872', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 26, '30d0aa4b-26ff-4f79-b0c0-e1823f4a3d12', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 27, 'b02f65be-631a-4d2e-9f37-cc127df95684', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 28, '0354a507-f5e2-4834-8250-d32adaf84bc1', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 29, '3f1c13f5-914a-4ff0-9ec2-2a0930a8101c', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 30, '71af0114-b332-4489-bdb6-079a2318cde2', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 31, '1ad69659-384f-4c5f-86e3-70a138718c5f', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 32, 'd2b92981-64ab-484c-8030-b15d1533ddc1', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 33, '98f2ff3d-202f-4b20-81bd-3c9648f21a3b', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 34, '73d83ec4-8a97-40a4-9bc9-6a40218e9798', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 35, '66611e18-0b75-49a9-a78a-006e6a9a4509', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 36, '6b9c31fd-cdd8-416b-9ee6-3bba10c2495a', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 37, '40ba61a4-b915-472d-ab9d-8c60b933266e', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 38, 'c8dbd0d3-bf90-462b-9b73-b4a53a981095', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 39, '56da2429-7108-4179-9c1b-a9988ae85ca5', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 40, '283b39f7-fb6c-4b44-882c-50f9c80bfbe3', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 41, '5f9a91d3-0720-434b-a300-95d44d1d6d56', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 42, 'fbe64c81-df40-456c-bc52-ea0ca7ae3f19', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 43, 'c2cb527d-946f-43a5-a64b-b34fb49087f2', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 44, 'a3253c58-bd45-4b78-8828-3c6c2df504ce', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 45, '23e0be13-5943-48b6-8b9a-3ac8d745b233', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 46, 'b960921f-45fa-4acc-aac9-3d53f8f3d7a3', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 47, '63415ee8-2eec-4f81-aae6-36af5e7295ea', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 48, '16a09e44-590e-4ede-9d8e-0d0d2028701d', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 49, 'de0b2ff4-3f56-49c6-9d03-db19c500100a', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 50, '90b90124-ea1c-48f5-82af-d34a0db795fe', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 51, 'bb82dfd8-35f6-4ef0-8124-09d8a037fd1a', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 52, '9031fb44-1420-4346-ac2a-85fa999d1aab', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 53, '91b4498d-1b97-46ee-8df5-3b0f28cea4f9', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 54, 'd9d47d5d-f833-4c69-8389-5417d9f52e5c', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 55, '866eb55e-3cf4-4dda-87e3-b62332669dd8', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 56, 'f1d4774f-a511-4989-b602-3a3ece8dc8dd', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 57, '3ee15054-c0b3-44e7-9a2b-2b8ecf5fa866', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 58, '96023980-35fb-4e4f-a223-ed8bab88e411', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 59, 'a8ef7803-ff39-422b-9310-a9952a6fa968', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 60, '35adcf22-aada-43cd-934e-91664d5e49b5', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 61, '53ad712f-9e06-41ba-bbe8-993b3691e99c', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 62, '90e3e24b-3148-4b8b-ac45-47f9bc9ba13d', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 63, 'e6975b73-c186-4cea-ac14-181ed3745fd8', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 64, '47786e8b-d708-4ccd-ae7d-4f00d5c7838d', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 65, '41b37c70-6631-4efc-84dd-d94d731fc49e', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 66, 'c5d6fbe2-70f1-494c-93b3-65c594ca4ac2', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 67, '718c4a48-1db2-4d29-a271-46de9441a493', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 68, 'fe4b3d9c-ecf5-4294-b454-0ceac3827ab2', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 69, 'dd705e04-87e6-4a77-bfbe-8694c4396d7f', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 70, 'b2edd815-90b8-4a7d-8893-41201f171972', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 71, '0d7d5874-1a8b-4512-a4a0-815873836af9', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 72, '3e7b2566-d161-41fe-9e39-278ba1531836', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 73, 'd9290398-0942-4c0e-96b0-3215dff20eee', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 74, '7dfc8164-b130-4cc6-9f75-2e2818affa47', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 75, '804d8179-3451-475c-86f1-f02e2217f15b', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 76, 'f341c5cd-0e56-469d-a429-e73057d45e8c', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 77, '5edbf890-51ed-423a-83a4-da29efb21d74', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 78, 'af3c784d-47af-4a36-863e-c0179dae5e27', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 79, '129484a7-a2e3-41a6-962a-724384eddb59', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 80, 'ed60bb10-ae61-498f-a371-4d72aa60d58e', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 81, '0633e47c-49aa-492f-9cbc-e5e3f2753944', '{81}', 189, 190, false, NULL, 70, 81, 'chat.1', NULL, NULL, false, NULL, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 82, '6f27524c-4944-4f53-b011-dc1ba0067ab8', '{82}', 196, 197, false, NULL, NULL, 82, NULL, NULL, '858a6070-2890-485b-943a-0885f0e112ec', true, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 1, '8e93fcae-02e6-4165-98ce-5933307c014e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 2, '8038c3b9-dcbf-4c60-af4a-0d9785953468', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 3, '95d3f060-0924-4f3a-9388-7cd736f276ad', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 4, '63bc0f17-6d38-4fd0-95a6-7811792e6374', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 5, '2f9824ae-5d0b-4c11-b0a3-0c10a04acbce', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 6, '80d07bc5-5dc8-4b13-941e-45dacbbe3bb6', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 7, '6bde666f-d5b8-4743-9551-accf0216d4f5', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 8, '1a77189e-299c-4d73-bc52-95817d3a4051', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 9, 'd85da88d-c5d8-4148-9273-d5cb382d44e5', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 10, '25bf7b50-349e-4cae-aa9d-851da8ee0072', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 11, 'e1516cf2-8a5a-4141-8deb-4a6e6280b9d4', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 12, 'ed725e40-95cc-435f-9f98-0ac1df8257f9', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 13, 'ba9dc4ec-5a1c-43f9-b0e0-d10d8ae3e028', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 14, '7757a0ea-ff1a-4be9-9934-64b9363a104d', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 15, '150f488d-9e7b-4fff-9bee-ea51f4006e56', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 16, '6710a7b4-0dad-445e-bfb4-769ab61d2ed9', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 17, 'd8b75412-fc14-4fe5-8e1c-f1d7607ccf68', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 18, '3d0fe716-2465-424b-abd8-5846b1922ffc', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 19, '8b558e9d-11c5-4020-8a1a-0612169fd414', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 20, 'e8d9775d-665c-450e-bed9-d28cfeadd6dc', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 21, 'c5e4d2a6-16ed-47c0-99da-b89350055ba1', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 22, 'b88f15a2-02a0-411b-8339-e5ca90de29bc', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 23, '73fc804d-9fa7-46fb-b678-454fa72bd3d2', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 24, '7a69ea21-6644-4698-9f6b-438b0f842423', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 25, 'f5e46b01-6eab-49bf-9c0c-89ce14c2830e', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 26, 'e18a10f0-0b02-4447-85d6-065d2689689b', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 27, '9f54660f-4f9f-4890-8ec6-071e005772be', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 28, 'db52555b-16cb-40c2-a929-38af9f9ea0e1', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 29, 'dff1acad-f258-4c57-a562-98a9297cae0a', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 30, '84bba105-0189-474d-929d-3ee3fb9dca6a', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 31, '65e9fbc9-3eb9-4bfd-8d39-04b4cebffe0d', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 32, '2ec0b976-5857-4768-9ace-4b696d04d3ce', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'ade65277-b03f-47b1-8d71-c12dadad85ae', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{51}', 'star', '{28}', 'true', '', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{52}', 'star', '{28}', 'false', '', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{53}', 'star', '{41}', 'true', '', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{54}', 'fight', '{26}', '[33]', '', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'robur', 'robur', 'robur', true, 199, 82, 70, 3, 70),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","seat":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","seat":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","seat":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","seat":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","seat":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","seat":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","seat":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","seat":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","seat":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","seat":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","seat":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","seat":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","seat":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","seat":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","seat":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","seat":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","seat":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","seat":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","seat":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","seat":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","seat":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","seat":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","seat":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","seat":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","seat":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","seat":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","seat":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","seat":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","seat":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'afcaaca3a6787bc096f9e26f7ff3231e98ec4f57dbe967e5ad2840084b26ff0e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '0ae93c8e2ce6f1aa5764ac144ccffbd8fb8fa45d7728101bc69beed9578ccf1a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '08b11cd324902d58e4353101c5f49588a052cbb037f9939118ae220fe07b9686'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '26246b90740410de4cbd6cd97c979e2ee12d4b6714a6b8f0729e281e85534ae5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'f2618f4644de17906a2d98e38a50b777f749ff39e7fef3693b03ea6094fe9f0a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'b1a21babc9d2f75c6d8e7902d927d5b3901b9e41d9a9f378aeae981e92ad0523'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '7345baa50d47b53ec1e02359f1cbea09769d578bff3770462f7a313b578fbbf5'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '329806f3461c4cd100d2d0b75094344a496cbc66de37fa928ab3348c2b562720'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"seat":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '492a5673dc10d01aba2e1c14b2cd33d18b0524bce98dac488846ab7472793d9d');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', 70, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', 82, 82, NULL, '{82}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518');


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 1, '{26}', 'On the stairs', 1),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 1, '{16}', '', 1);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{38}', 'threshold', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{39}', 'threshold', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{40}', 'rescue', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{43}', 'threshold', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{44}', 'fate', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x0ff61234cebc8eec1cc51532e27051a7aca39684d44857aad5bbc184fbf42242', '94c1da35-a930-4112-bcc2-eac516bc1518', '2026-12-29 17:28:12.145048+00', NULL),
	('\x702330b809e1735bf3175cf1c7d256f851b5177e7c3d78d8063c3851fb52cc97', '94c1da35-a930-4112-bcc2-eac516bc1518', '2026-12-29 17:28:12.160881+00', 'Léa'),
	('\x809250a83bf6bf0922e0fcd1ab0e7eb9f68aa84928b6f57db5490be40d0608d9', 'af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '2026-12-29 17:28:12.518334+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{37}', '4.1', 'captain', 'captain', 'Captain Vane', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{37}', '4.1', 'captain', 'captain', 'Captain Vane', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '1.1', 'Aïsha d’Ys'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '2.1', 'Tobias'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '3.1', 'Sailor 1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '3.2', 'Sailor 2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '5.1', 'Mistake'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '4.1', 'Vane'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '4.1', 'Captain Vane'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '55.1', 'Guard 1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '55.2', 'Guard 2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', 'Coat'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '62.1', 'The sawn beam'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '76.1', 'Mole'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '1.1', 'Ysolde'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '2.1', 'Bram'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '3.1', 'Joss'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '5.1', 'Courlis'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '924f8fb2-3ff5-48be-9903-42dff1668353', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '858a6070-2890-485b-943a-0885f0e112ec', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '93320f6e-dc9d-485f-9554-cfef87b2542d', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 'ade65277-b03f-47b1-8d71-c12dadad85ae', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'c626dae3dd59e1824978c336da2181ae415a8acf91ad9a6f68a77dedb2c37b9b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '35dba25389dd1bb58d4a9f24a71e27b51670c54f2e7c49ecb5e9c50c4ec5ebfd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '692f6c2b284042c472daadbb090a3bebec84e4766b716bcf27699032ac831892'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '4f93f556e9418892db4d7c9560d80cf2121beadec3a364a59db356a256f8a8f2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '88815393ae6586e7c919c53107b45822488ee437be2187638ae904e5979be9ee'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '427233a763bc345883538a3019969326c8e1a4cc5a29655481ca8aec39899bcc'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'cef026ad439c8daedbdde81eba221f9eb425a5730f697e906a2152c545b9bfa3'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ca12cc84133a87060eceb14d04063db6b52604f4880227d1a2f0f3ee50fe8075'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'a7f005cdb595061c3b1e59f6993c4f30c29dedfbe830dc99194a22cf00f66dea'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'e3af46fc2410413cc0d56aa96b047a65f9051aedc3c4579215575016d4b67129');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('94c1da35-a930-4112-bcc2-eac516bc1518', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:28:11.244663Z","data":{"name":"Untitled","system":"robur"}}', '\x9e51471d6484cb6eb4a58a2dde996dbd7cdc2e42cae120ba5c522fe00be692a5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.245335Z","data":{"number":1,"place":[1],"id":"c5cfe43c-4ded-4993-b52b-e61d8747e37f","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f8519c16ac7029a42918560e6803f2423fab9e08ce034b4adc37043f59a703d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.245335Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3f95f4c59130ad4e1cd4e9740cbacf2fc856e72a6e74f7ffa2089f3acba6a985'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.266152Z","data":{"number":2,"place":[2],"id":"c66d6637-c565-458d-8da4-b760e678aac9","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5e524d2ecac89dc073c6d81307b63457ca53ad6e4bfac2a7cdb4200c76ec416'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.266152Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x49aff8a5de8c6bcf9ac4795e39de3cb91f0e2cb5a48c24307a22afc06edb82ad'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.276308Z","data":{"number":3,"place":[3],"id":"58029232-bf61-4d15-a28b-f8dfa49e93b5","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf6499ef8fef84ff0e181f185dd2a0ba5fb3d55347d0cf1e31cd9b1de655b03a4'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.276308Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x94eefd1bdf7f82703a5c08400f641debdcc0f8c8ccad020068ac21509466fc0b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.276308Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x9ae101afa71cc7b74faf823531e3415f67df5fecb672bc9370110a80a976230b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.281833Z","data":{"number":4,"place":[4],"id":"f7ca7779-6667-40b1-b6a4-608831e68542","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2bedd034d19750dc00a27438fb889976722f01f13a020cee115242822c93e7f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.281833Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb32e1dd41144304c4b53a841072120aae33d296b27c6eaf89c40fafa835185c5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.287589Z","data":{"number":5,"place":[5],"id":"1616bf25-1fff-42f2-bdc3-4f35f01d206a","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc69d1e859975218a9e4858117d23e8a364f2b2098c3d6ae72f094596dc0fd62a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.287589Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa9e7dc94f0d64423ac4e85ebba70b2d5aaca905cf785945aee24895f2ce2ab08'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.292088Z","data":{"number":6,"place":[6],"id":"009aa706-265a-49aa-af1b-c7107065395c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x036aa3912dfb036931e8940efff6bf58aefb10e9a6b36559cb59a7fb265e8638'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.292088Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5fb4b73d990a88972b0d8ec5ca5aa882c6706bfdd6d206c8b5a74bcdb96021ed'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-29T17:28:11.292088Z","data":{"character":"5.1"}}', '\x4a8669453d9d86d0dc1071e993eebcc24fa968cc4c565259df656e483b9b40b2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.356337Z","data":{"number":7,"place":[7],"id":"6c6b5422-27e7-4838-9092-24840931e4df","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9ea0aa1f44471e4205ff6e3a2cfe031ddcd9f82d90022817f6868ff595f7e58'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 17, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:28:11.356337Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xc113cdcd3540df9b26ecb9b122264c2000299075cc85235cfe1b0a54378b0d8b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.359617Z","data":{"number":8,"place":[8],"id":"33689de1-d427-4961-b8c3-25d66e7b714a","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea5b405be7920348ff82cc0d1d8ab5088a4151de929c0b804faeaffff06852fa'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 19, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:28:11.359617Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xc42944b934a8d310b9f159bb4450cdbc03d4f6e6a81e629a40c34ad87a56a43d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.361851Z","data":{"number":9,"place":[9],"id":"d4408a21-88ab-4afe-b50f-c41f5cc72021","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02511fce9d93f6901f49dd672b29442ff55bf3dcda3725f71e99c114a186b49e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:28:11.361851Z","data":{"rule":"nemesis_lock","on":true}}', '\x0178b2ea9d8bc8647f92583af8dce48687e948bab29aa2de8bdf8e144733afeb'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.362592Z","data":{"number":10,"place":[10],"id":"07995cca-cd4d-4fa8-b82b-3d3662a8d834","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x534393571406703fdd708f544cb88f3e6dc3f32af8862a24b1afb229083cf10d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.362592Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc124541d7c3a602b27ce1d8c7c820c8ddf10f2ad9d073d1f3d7ee71810603ec7'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-29T17:28:11.362592Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x37617cad6022bd99380bbaf1ff3320c8c98711743c1e5eb02c9070011e22f8d7'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.389930Z","data":{"number":11,"place":[11],"id":"41408562-7645-4bf6-8995-f7732c93dba8","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x495cb6d43d807a05d40a48eb1b67bfc550eb6ca0028ca1c3e9e0e35536d00899'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:28:11.389930Z","data":{"rule":"zero_trait_out","on":true}}', '\x3730c79fc2b766bc667bed151463181fcc84818301ba9c3401a82e9e2f946e6b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.390877Z","data":{"number":12,"place":[12],"id":"37678037-4c6f-4f6c-9d65-fd192530108c","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36e359eb7d776c1dfe99d7281aeeba53d9a9c270d23c100d7a1748d4fa1457d2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-29T17:28:11.390877Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xac9a64bf514f69b8363199140d6bb72587ce6cedf6c783f2f01d16ebcc375f34'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.396291Z","data":{"number":13,"place":[13],"id":"b75824ea-2253-4328-bd05-59a942364d98","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc071cc247674c131dd26bcc849e785178c7adda8370e1f5b793f45dfc32d4f5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 30, 'story.scenario-started', '{"version":1,"at":"2026-12-29T17:28:11.396291Z","data":{"title":"The empty observatory"}}', '\xcc0d257930a9a1a8c3afe3f0ef8cdea5b6fa8092ccda92501b33c5dd327ecc2b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 31, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.396291Z","data":{"gauge":"alice"}}', '\xf31d82c0a5c568509ee4cd41e040382d04d410b39048c9b202348865352865f9'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.398334Z","data":{"number":14,"place":[14],"id":"ed0cea24-07bc-4f29-9cdc-7ee9aeb13418","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x778098df31b94a1c4ac784bf2bcba91e55cea09ec7062c72920145fe0db3c109'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 33, 'story.session-started', '{"version":1,"at":"2026-12-29T17:28:11.398334Z","data":{"title":"L’orage","date":"2026-03-14","secret":false}}', '\x8290405cf625207d2b90e414a47b07488b1b5ac7db38b271d7ca387ed451cc12'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 34, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.398334Z","data":{"gauge":"alice"}}', '\x68448c2b7c71f45c7f5ac120318bf72464910a63e542c3f3488bb08bdfce3095'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 35, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.398334Z","data":{"gauge":"vertigo"}}', '\x5f962591debf5cc4a437533dc78b93ac296177f54280379d3cd3e05b83635a0c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.400472Z","data":{"number":15,"place":[15],"id":"bb229689-4936-40f6-affd-4f47d04eadee","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa31fbc5ac7c77817324cf397fc3b3bb941ae2153320b0e7a883d5905b34feef'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 37, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:28:11.400472Z","data":{"title":"The terrace"}}', '\xcf04d90a7b3c139957caa287762cdca5d1be9163350204b933218436fb1519b3'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 38, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.400472Z","data":{"gauge":"alice"}}', '\xdce533ceaec9e54909efd23725da5c7941df24c91460a8feac56e4318be253f7'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.401965Z","data":{"number":16,"place":[16],"id":"ee6aa1a3-1aa7-4e8b-9030-e66d0dfadfbb","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5024a0027b99f76f3f8fbf97b5bf6540ef911d199bff4de12c00f15671b767e1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 40, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:28:11.401965Z","data":{"title":"A wrong turn"}}', '\x3363978dd567e6d15593fb352feb367264750613e586ad3ef9131750ac979c3f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 41, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.401965Z","data":{"gauge":"alice"}}', '\x452f685611d7240092e018a646b125359761677f7f5724c6c8168422d3d90a94'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.408246Z","data":{"number":17,"place":[17],"id":"cc72e91f-714a-401d-841e-971b810726fe","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfed35b26dcd2236f20b4f9945a326d76a4da21da5929b8226b56f367877e8920'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.408246Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xdfbf845a1f5240fbc325004a34520cf53dd33e83f002d12ee452aee2b79afd4d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.481235Z","data":{"number":26,"place":[26],"id":"30d0aa4b-26ff-4f79-b0c0-e1823f4a3d12","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x538d4b5df6368f6f2fb63da2bfe5cf4def68b6a56b6f0ed7bd54173ff01d558f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 44, 'campaign.stage-restated', '{"version":1,"at":"2026-12-29T17:28:11.408246Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null}}}', '\xaa8953745b388456defe4e82700520195dae5740f28ba455ed9bb5f7f7fb70cf'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.433849Z","data":{"number":18,"place":[18],"id":"bcc5a6f8-a822-427c-b803-f1a2af4b0277","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bc8174b0f251c82fccd295209504897adbb20dced22436a0cd845dd79458e95'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 46, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:11.433849Z","data":{"speaker":""}}', '\x6f2932dc20bbefc5b72d9559d780a4f5a4139c5c15e1a56688c0896e424486a3'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.434594Z","data":{"number":19,"place":[19],"id":"877acd84-8a1e-4ecb-8555-0cf63b9c500e","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb0b692ea116d61bd1b189158847282fd654fc250ae6141eec5b1a731bae417d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-29T17:28:11.434594Z","data":{"action":18}}', '\xd500014601b73956720d5cef0e1ddfdcbc59577ef84e283b76271c2a122d5901'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.443867Z","data":{"number":20,"place":[20],"id":"214da0b1-1ad7-4aaa-bc64-f253be7e3e0d","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b7c066609fe43f6d5a4e00a208f6512bd80c900cabce6f6f3375004b7e3e82b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.443867Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x456df4b827e30a8473fe1f457a0c81336b34d7c4b7ba806ddf18fc2942cbac1b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.443867Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x8da190957aac592659716be6130d62ccb4957e7882a779209d030b3ba0a8d146'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.445102Z","data":{"number":21,"place":[21],"id":"b60eb3a7-d164-46bd-85ed-b135b4a8f607","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x926ae829f3f2e64d87a0457a55f5af7dcbd964d54f8ef06315ddbbf172d837c2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.445102Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xa4bbf939ccc31704ef7a0cd336ef5a991c69c6328f931e5461ef0fb0b605cb21'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.445795Z","data":{"number":22,"place":[22],"id":"70c1088d-1f6b-49e6-be88-b17b441dfbe2","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe1b2f4ab40b09ba6e1f56e65b5da576edbce349bd9730cb2941ce21df9bba4a4'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.445795Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x1d342cbd6d469d9deea31b882ca2920c5e0b434715f6903990fb27c65181b114'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.446651Z","data":{"number":23,"place":[21],"id":"a5ef4b92-65cf-4659-96ee-8a8e89283250","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x668d96feede6d3d97e0c61d477288a40bf26828ca5cd6443974c0118bc2b46d0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.446651Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa07e75d29a4bdd44ecd1c826b8992c426791964360cff52ea4bf30b96993a225'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.446651Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x08d9d08495335a722eca210fc91fd15b72d12d4bd8282c933be802f5ca4387b5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.476879Z","data":{"number":24,"place":[24],"id":"8329d41b-6c92-4df9-8cec-9139d9db4166","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e771a282eac7d4038df5907ca0fd8177e8ec2eeae5a35ce07b47a265dd930fd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:28:11.476879Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xc971e147b13c7e1e43a207928ace0be3730da747d6107b5aa6817ee75888d89a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.478903Z","data":{"number":25,"place":[25],"id":"1b91d945-b826-46fe-81ff-6d4f0e977872","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96868b6599390578d53f629902bad50399cfb5111d79865e6c68d257d9a6c32a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-29T17:28:11.478903Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x2051eb91b136b8c4a23f8c1af12585425420b94f4cc6fb2c9dd5fcf1fdb16ce2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:28:11.478903Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xcf2de7fe39a3a3af6a9ad204331838cf027f20f745c4c41f0eec10f503857fd8'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 65, 'story.fight-started', '{"version":1,"at":"2026-12-29T17:28:11.481235Z","data":{"title":"On the stairs"}}', '\x61aeeb39b14bb6fd1cf2f989ec518159a743a855ba476a9c7a6bcde7e7d1097e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.482473Z","data":{"number":27,"place":[27],"id":"b02f65be-631a-4d2e-9f37-cc127df95684","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c19e6ea8811f82466c429aecc9057d862297093f6f15877bf838e2d3a918971'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-29T17:28:11.482473Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x37a261d37e916d5ceb28170f2ecfa9c6f31c6f93a852f52035eada1ae48809d7'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:28:11.482473Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x70cf06bcad9093917cf82866e36ae056b294101b66cc1d1f47250e0a33370032'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.483365Z","data":{"number":28,"place":[28],"id":"0354a507-f5e2-4834-8250-d32adaf84bc1","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca105ef7bb15720a8f64c67f93721d2ffc89bde7ecd1353c695e284a3acf930d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 70, 'story.round-started', '{"version":1,"at":"2026-12-29T17:28:11.483365Z","data":{}}', '\xb615c8d079083feabc0156a5453a116b3627c02d64cb00add29ef72397f8e112'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.483637Z","data":{"number":29,"place":[29],"id":"3f1c13f5-914a-4ff0-9ec2-2a0930a8101c","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf59c9596cae88ace3d6655050aeba00595ed68c6e19c2fd500ea0b660976ea65'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:28:11.483637Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xaa63d2eb82e04d9a5d5ed25bf443276ba3a07a48e2b89e5b28414ec94223691d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.484133Z","data":{"number":30,"place":[30],"id":"71af0114-b332-4489-bdb6-079a2318cde2","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5931a5bcdb8547234eb30df93d0fe7fc41426a67dd437c11266d390ec489f5c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-29T17:28:11.484133Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x04fa5d812e7722bba939aa582de50a7ce46a1b789a76bb3453d71f195d1fd934'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-29T17:28:11.484133Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xf06afad24dc5bfb1023ce5d5ae4f45b8b37d6fcae2af221da700e10eee0c1afd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.485542Z","data":{"number":31,"place":[31],"id":"1ad69659-384f-4c5f-86e3-70a138718c5f","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e80df0c3d110fc6b0be1e48736d7dccbd927ca5771510ab8ae593b76209f2b5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:28:11.485542Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x14ff5a4e04bd7eb5572f9aa8591cec7cfdc129960e9827bd9054d94d4db98be9'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.486176Z","data":{"number":32,"place":[32],"id":"d2b92981-64ab-484c-8030-b15d1533ddc1","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b2022432b5ec689c559fc01737cab18697ac5fc7c1d4199754be7cc3679feb1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-29T17:28:11.486176Z","data":{"character":"2.1","use":"defence","target":null}}', '\x180b56a492a277cdf91660d4a979abba10ceaf1aec571d9a9fc834f31af1152b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-29T17:28:11.486176Z","data":{"character":"2.1"}}', '\xdcb30f557720a34d6cc6379041c101ca6ea74d87822e5183c9f588de109201b4'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.486672Z","data":{"number":33,"place":[33],"id":"98f2ff3d-202f-4b20-81bd-3c9648f21a3b","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x627cb505fcbb9392d596aab107ca73ea751c785289f2317d7c1229024b7275c0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 82, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:28:11.486672Z","data":{}}', '\xd3909a5b050e9e28b8b7a82fbdffa1d80608fdabae7807b50be055ffba0baf26'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.486947Z","data":{"number":34,"place":[34],"id":"73d83ec4-8a97-40a4-9bc9-6a40218e9798","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x475b3b4dd337f0f90eba1c310b0dc6206c0245043c6aa54f6b8316fa52130978'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 84, 'robur.healed', '{"version":1,"at":"2026-12-29T17:28:11.486947Z","data":{"character":"1.1","trait":null,"points":0}}', '\x386b3e772b7fb413dc9a369ed47c541351bb8c46fc7bda3e10297e50205c4f55'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.487490Z","data":{"number":35,"place":[35],"id":"66611e18-0b75-49a9-a78a-006e6a9a4509","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5f029a7e455b5c2ec5f676c4806a8cca8f9b09f5c723ccb9882cf62180b19ef'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 86, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:28:11.487490Z","data":{"character":"3.1","fate":"retired"}}', '\x7b80a2c5bec7be0a4ec6e1e14fe5bb611a94f89dd8dce7f30ad263cb208395b7'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 87, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:28:11.487490Z","data":{"character":"3.2","fate":"retired"}}', '\xa30ca3e8e062834d009b34598f7ae46480acc360ac9944ab68904c802434238c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.494685Z","data":{"number":36,"place":[36],"id":"6b9c31fd-cdd8-416b-9ee6-3bba10c2495a","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac8e8a95368205b8adea8d34cd02e352bce95eac7395e027d24ba23cbfeaca5d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:28:11.494685Z","data":{"character":"4.1","sheet":true}}', '\x21b15f56056c66a427589abbc17c3c4704f418427cbdbc9c0e818f6184497839'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 136, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:28:11.643933Z","data":{"character":"55.1","benched":true}}', '\x4f0842798be838eac2c3a1a451fc21826a9bc4b75b43484b4dd1d7414c31765f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.501986Z","data":{"number":37,"place":[37],"id":"40ba61a4-b915-472d-ab9d-8c60b933266e","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8dcce33812689a4a3d9de25e97b081338b1058cd11e8fa7561312da46db37d1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-29T17:28:11.501986Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xc470644737cd0a3b9224bb07a9291cb42303e9e8c02938af84a5861db101e18c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:28:11.501986Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x28f2e05a031ea9851fe41a20977642361c088053e1b4943ecfc4847787a55d45'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.507563Z","data":{"number":38,"place":[38],"id":"c8dbd0d3-bf90-462b-9b73-b4a53a981095","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e09463d8b05939c359fa5474624a8de819c7c98b7466989087e0853779a2644'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.507563Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xfee0569ea90cc19018dd91e7316a67f0a38cf424d0d9511b7df669223339b2bd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.510792Z","data":{"number":39,"place":[39],"id":"56da2429-7108-4179-9c1b-a9988ae85ca5","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x90296b5aed4f3bd5691d566291c1f3068b63208694340e90c68edf5ee7e75de0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.510792Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x9a6b9596586a452522cdf89595874ea338b0e5e62a9ba2f9ad4b96c7646ca347'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.514221Z","data":{"number":40,"place":[40],"id":"283b39f7-fb6c-4b44-882c-50f9c80bfbe3","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1948e1cc64d122f82eab533df0766d9bf1bb7faacee6edd51eae94a1627a7286'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 98, 'robur.rescued', '{"version":1,"at":"2026-12-29T17:28:11.514221Z","data":{"character":"2.1","helper":"1.1"}}', '\xa3a3636c54d4960ebdf020c016dbec9362f8924f7e6685d2aa12ebcbb3a0cf56'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.514221Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xf1e363945a4acebe4ce979a7214e708423434101445368d8f47b967f58b5f685'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.515316Z","data":{"number":41,"place":[41],"id":"5f9a91d3-0720-434b-a300-95d44d1d6d56","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98b9209d964c195ad26ae7e127c9ec4cc79b12c4410923271ffedebb7781fa9a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 101, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:28:11.515316Z","data":{}}', '\x2a1d3e16a51cf5c64f7502932dd4e413348b5395e9dada9f5a77e6bf801ffa45'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.515738Z","data":{"number":42,"place":[42],"id":"fbe64c81-df40-456c-bc52-ea0ca7ae3f19","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc34c937e4059697e8746d8d0d27e1933d114059c0effb69b940606bea5991054'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 103, 'story.session-started', '{"version":1,"at":"2026-12-29T17:28:11.515738Z","data":{"title":"The heir","date":"","secret":false}}', '\xc3b9118a7d7a82c4f75f5306fa8cd7727e39d1bb07755ad0543d44c1b2bfcdf5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 104, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.515738Z","data":{"gauge":"alice"}}', '\xb5e7afa0077f171fe86e9a0213b7d8d21dda87713dc0c98ae39f7ac877daf066'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 105, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:28:11.515738Z","data":{"gauge":"vertigo"}}', '\xfc00426c6eeedb68f7bc3c7a84a656f12962fdd3e777b6ac90451fd7a0637a5b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.518313Z","data":{"number":43,"place":[43],"id":"c2cb527d-946f-43a5-a64b-b34fb49087f2","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01fee17c1e187473ae74af86f6ec2cb9a89186ba0587ff765be23484cd748a4b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.518313Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x212fb7cf650b774d95edc675449dfca675ceb1934f6b30c1428f7b1b4d4c48b6'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.519077Z","data":{"number":44,"place":[44],"id":"a3253c58-bd45-4b78-8828-3c6c2df504ce","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17a1e5ff5731ea68ad552cccb1207deeda96167712605122a79eaa5559f128b1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-29T17:28:11.519077Z","data":{"character":"2.1"}}', '\x25f9cb7a4a43b16876f0ec1770839762f6c53fcf12a75628ee713faed17d660f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.519670Z","data":{"number":45,"place":[45],"id":"23e0be13-5943-48b6-8b9a-3ac8d745b233","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a298b234bc8deddfccce06830ea12314bae5218e5ba01c387d128319d014112'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.519670Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xb58099599d76ee826cceec4e2846a169f7f3a4722869413a59b7c44860da991a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.520238Z","data":{"number":46,"place":[46],"id":"b960921f-45fa-4acc-aac9-3d53f8f3d7a3","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0054ceeb2ad737c146837779d162deed709980c66a2c6b64195fa89ad459c5ae'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.520238Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x90019519f06e4f67e16fc9b980c6b8586510c66c447288edc1683bdc01774f8c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 137, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:28:11.643933Z","data":{"character":"55.2","benched":true}}', '\xae2b45ec64f81dcd84a1739a65415e1f0e1aa21c0a758df1544e8d8ba1a2a04d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 114, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:28:11.520238Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xe2584ed1a7d4303abf45ad7449cc3e90a7b3ab3b2fd441babee049c56502614b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.552023Z","data":{"number":47,"place":[47],"id":"63415ee8-2eec-4f81-aae6-36af5e7295ea","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0db4b2efeee68c2cf44bc3365d6addfea9ec5fa0e85bbfc2de6935bf2a186669'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 116, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:11.552023Z","data":{"speaker":""}}', '\x1ffd35418291c0f18941ce24247012cf3b7086e0e373fac17b480c9f82957c01'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.552736Z","data":{"number":48,"place":[25,-48,48],"id":"16a09e44-590e-4ede-9d8e-0d0d2028701d","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b8c63b7dfe7106468fd9654a185f558b60450abe86f5c8ed8eab7ce5ace8837'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.552736Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x72116a6527d7f429a0a595f0cb1543e591c0af131049c8b0de107fe7194030cf'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 119, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:11.552736Z","data":{"speaker":""}}', '\x19bdb2c8b3ba941ae7e9183e1eeb4357bb3275975a5739f0fb3c98cf67459e47'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.583761Z","data":{"number":49,"place":[49],"id":"de0b2ff4-3f56-49c6-9d03-db19c500100a","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x235fc15ab0e83dd08adc7ba8f4328e480253eddd4073e1e63ac7a5d92c1901cc'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 121, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:11.583761Z","data":{"speaker":""}}', '\x5379ac5cfcfeb706c239a1a7072949afcb203c6c9d0737327705e84388da9862'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.586709Z","data":{"number":50,"place":[50],"id":"90b90124-ea1c-48f5-82af-d34a0db795fe","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6733e5868d1c14a4968bc43c46fed233bf4b6c8516f8c18e1f105c4c9a890f8d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:11.586709Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xd1c34045d353e208a09836a745408eaad23708b9be6b7fcf91703bf34f096a8f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.611129Z","data":{"number":51,"place":[51],"id":"bb82dfd8-35f6-4ef0-8124-09d8a037fd1a","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99656f0bf7afa91d42542580e0c854d69ad299ce56631d47afa5c54a54b4f6a9'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 125, 'story.starred', '{"version":1,"at":"2026-12-29T17:28:11.611129Z","data":{"place":[28],"starred":true}}', '\xe7f874f8b462d83c459becb6b8be68619fded8bf9507b047572e22a3398f85a8'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.615588Z","data":{"number":52,"place":[52],"id":"9031fb44-1420-4346-ac2a-85fa999d1aab","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82cbc3d7375151162f0c3f10886f92ea00c0a515f0117fdef043a60221dbe489'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 127, 'story.starred', '{"version":1,"at":"2026-12-29T17:28:11.615588Z","data":{"place":[28],"starred":false}}', '\x5e2771ea9f448255a4fc5311949b163c014babc9f141a9c1417b7d29039c66f1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.620702Z","data":{"number":53,"place":[53],"id":"91b4498d-1b97-46ee-8df5-3b0f28cea4f9","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35171bada8acf9d51040b89112132383b3f22e9cf3482063916224bb8a905649'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 129, 'story.starred', '{"version":1,"at":"2026-12-29T17:28:11.620702Z","data":{"place":[41],"starred":true}}', '\x19f37c641959616361a1d23d9882a1c4cde7a5d1b4df7921ee9a66b0b1e12859'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.624662Z","data":{"number":54,"place":[54],"id":"d9d47d5d-f833-4c69-8389-5417d9f52e5c","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8bfe1ab0300d84409fb34a2a957dec14fc724227ab333380a61dc876ac75fb6'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-29T17:28:11.624662Z","data":{"place":[26],"last":[33]}}', '\x75676c68ad83fc658ec1ab4960c5d6377027670ee90f3ce6c7bdb81dfd6ab0de'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.635773Z","data":{"number":55,"place":[55],"id":"866eb55e-3cf4-4dda-87e3-b62332669dd8","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca5f7232dcb3df7a46b39f61e8b2bcb0a76b160dfdbd3c1f406dee655f6b765e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.635773Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x163d8a56aaf69a7212dcc1d3543e048c55a2039a765cbcbadd7be9009e072550'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.635773Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbde112c53d6738d67ad54aaaff7889e1224a36b9c4e0ab45f37982a5f9c6a44b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.643933Z","data":{"number":56,"place":[56],"id":"f1d4774f-a511-4989-b602-3a3ece8dc8dd","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e3f9d95f2e37a48da2b5977548546aeeaf5aac34ea18efe8f579b2eada27a53'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.651919Z","data":{"number":57,"place":[57],"id":"3ee15054-c0b3-44e7-9a2b-2b8ecf5fa866","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe03d73d7ec95b22299ca8e85c3c5694ce311d49cc61fb8811addf8b68cd5d868'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 139, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:28:11.651919Z","data":{"character":"55.1","benched":false}}', '\x99813588cd4d7d7a57a37359a2a2e884a41a052b1a7f111a8d298e327f62fcf2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.652715Z","data":{"number":58,"place":[58],"id":"96023980-35fb-4e4f-a223-ed8bab88e411","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06468f753242fc7deefdfaffaff97b8953ca49fdc5a58da2f83609f815b30849'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:28:11.652715Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x38b4f74cdb2c63d758f6601a431016be6d5ba0b45139da958f82628d2af919a4'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.658928Z","data":{"number":59,"place":[59],"id":"a8ef7803-ff39-422b-9310-a9952a6fa968","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6206c3239cb74294c5ea2847c08dd774e2cd631afab266380dd41799945220db'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 143, 'story.explained', '{"version":1,"at":"2026-12-29T17:28:11.658928Z","data":{"place":[58],"words":"They all bow."}}', '\x8311ad3d1570ada5057315a5353e843a52bb743fc15f88fba977d4f72de5ddbf'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.673655Z","data":{"number":60,"place":[60],"id":"35adcf22-aada-43cd-934e-91664d5e49b5","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b53dee5e9c1ac7609a96ad150c07d4bc1ea9884a178aad637b542ea3cc50b17'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 145, 'lore.written', '{"version":1,"at":"2026-12-29T17:28:11.673655Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x8fc4f6337428a3358c6e356ec86bca91a721414d3e677c3503505a88c9203c7d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.689496Z","data":{"number":61,"place":[61],"id":"53ad712f-9e06-41ba-bbe8-993b3691e99c","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0553784403ce1a64856b606166dee7b47e1f9a69c5f8336438c2ba7958533810'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 147, 'lore.written', '{"version":1,"at":"2026-12-29T17:28:11.689496Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x76636614e0d6f5d83142c273716c94de2acb53e38ab692111bd608e4dbf445d1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.699017Z","data":{"number":62,"place":[62],"id":"90e3e24b-3148-4b8b-ac45-47f9bc9ba13d","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbc8d388a0f1103675bad9401a16ba432f5896bb686c9d530a31cf7f5d9b50f5'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 149, 'lore.written', '{"version":1,"at":"2026-12-29T17:28:11.699017Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xf9c8bfeebc6d7c2f7ad620afabe905e564a6f6bbe23208580e5fb2531cf42c4c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.712330Z","data":{"number":63,"place":[63],"id":"e6975b73-c186-4cea-ac14-181ed3745fd8","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe1e882cbf6098567f92598f2ab1582eecbc72a76330e9738226df6f32e38b76d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-29T17:28:11.712330Z","data":{"item":"60.1","holder":"1.1"}}', '\x4d17bf7f2fab20933d5cec4bada261d88d5c7b34e93a5506caba466127aa5aef'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 152, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:28:11.712330Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x4a2b1c38ec214681d52e7f9cd14f6a52bbf0b18c27138dbb3e23cfe70705eac0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.721800Z","data":{"number":64,"place":[64],"id":"47786e8b-d708-4ccd-ae7d-4f00d5c7838d","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96235c295885aae54cec0577bb22ad037c49d8ae3eac1eb623b19b9c2375dd72'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-29T17:28:11.721800Z","data":{"item":"60.1","armour":2}}', '\x16bf28a0ae76def824d661cc903861682213f81880c8dde91466cf84aa1e135b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 155, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:28:11.721800Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x376b538a15c762e7a708845106cc3e063a32f9aaadb72f0a82bd077146e8d81e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.729756Z","data":{"number":65,"place":[65],"id":"41b37c70-6631-4efc-84dd-d94d731fc49e","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0451196e25012357269f27c6f9837b64de40eb64bb250679011da6ee11edc45f'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 157, 'lore.described', '{"version":1,"at":"2026-12-29T17:28:11.729756Z","data":{"character":"1.1","for_gm":false}}', '\xf156235ed422124fe25171934e505e0bdffa9e2f4053b175fdc2ae62b99145f9'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-29T17:28:12.298376Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x87108c3bf48226f908ae4e6c2d50bcf8d2e09da6bd8e71bde24334bf0f860142'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.808503Z","data":{"number":66,"place":[66],"id":"c5d6fbe2-70f1-494c-93b3-65c594ca4ac2","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e58229ef5a88e2f9754e98570f4992ce6f0391f2092f2ad78f0edcd3f8b7f3a'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 159, 'lore.pictured', '{"version":1,"at":"2026-12-29T17:28:11.808503Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x2a08aaf827ad3370c16cd138efce478cafdb6d59aa5b1bd3ae5d89bf6eaa37cf'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.823922Z","data":{"number":67,"place":[67],"id":"718c4a48-1db2-4d29-a271-46de9441a493","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x037514a121e24f949b4cc5dc7a493dcf0e293388725b71aa176350566d01b2cd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-29T17:28:11.823922Z","data":{"thread":"62.1"}}', '\x17410f4e751e31865deebb3763c9f1c65484dbc1ffcec9660d97c9ac6accc9d4'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.833483Z","data":{"number":68,"place":[68],"id":"fe4b3d9c-ecf5-4294-b454-0ceac3827ab2","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc0bd376ca2bda8664bc4ee87256e92a6f8a441da8fe2227c1502d34a88efa51'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 163, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:28:11.833483Z","data":{"character":"55.2","fate":"dead"}}', '\x4fbec4d477d54778cea12960f62a3695e17740ad8b15d9a9234515eb4550d228'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.836252Z","data":{"number":69,"place":[69],"id":"dd705e04-87e6-4a77-bfbe-8694c4396d7f","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa37b086fbd73bfc1eecafa554f6669b7eefa07733cc33089b0e06751864b9a3b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 165, 'story.character-returned', '{"version":1,"at":"2026-12-29T17:28:11.836252Z","data":{"character":"2.1","as_npc":true}}', '\x896e385086b60e703bd9befd8287e77819778f68452e8343c48a28bc43e30b44'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 166, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:28:11.836252Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xb79f6a49e851e8d7d10e16685b9a51f582fe34bf82625ebcb0f76099fdba22a9'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.843129Z","data":{"number":70,"place":[70],"id":"b2edd815-90b8-4a7d-8893-41201f171972","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50bf8fdb1df31a010f0476b6276ed42fccebe55a21fb3c118ca8e870d8bb58a0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 168, 'story.summarised', '{"version":1,"at":"2026-12-29T17:28:11.843129Z","data":{"place":[42]}}', '\xbb84ae0098895bf203e255a3787482b2850939837cc8dd4056ebcc7f07575437'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.851578Z","data":{"number":71,"place":[71],"id":"0d7d5874-1a8b-4512-a4a0-815873836af9","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x62aaeba147f8889a4f5dbb4f07a846e1c6b27cbca2b368f55750daa42c32d23c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-29T17:28:11.851578Z","data":{"place":[42]}}', '\x09f72a5d9cb935d068f10109e4832866e069f048aa48592395fd7eff6745b320'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.854656Z","data":{"number":72,"place":[72],"id":"3e7b2566-d161-41fe-9e39-278ba1531836","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c423289eb19ebc881653fb517b6fb2b4bed24240762ed338507949bf97ec646'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:28:11.854656Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x358fa1ee74f7e0fe015079b9ecc1fb0f84de76347b0ac33196ae672a7ffdcf55'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.857337Z","data":{"number":73,"place":[73],"id":"d9290398-0942-4c0e-96b0-3215dff20eee","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b38ea63e4e97b4ae517b3d290a23a5517ade95f9f26ca4d5990288f9663cc7b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:28:11.857337Z","data":{"reader":"Léa"}}', '\x7fff092832061760439da1674de680dc849a4b94dc1c4e23cb165e5f1525a2c0'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.857793Z","data":{"number":74,"place":[74],"id":"7dfc8164-b130-4cc6-9f75-2e2818affa47","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0cb3e7a03eafe8c0c2a3dede5a79ef7520542f74d250b4a1b5f15a808917ab01'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.857793Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x85ad2bbbd090996ebc531d49b4aa2f41283a749318faf1fd4c62a9ff537ad1a6'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.862199Z","data":{"number":75,"place":[75],"id":"804d8179-3451-475c-86f1-f02e2217f15b","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86c6e08e15290a8d163cd3608639833398f53066eda16a893bd457774f0b0029'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:28:11.862199Z","data":{"reader":"Léa"}}', '\x79bf981715475634f32df6afc3ed8585651fb689a194d366abf729bca74e6efd'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 89, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:28:12.442621Z","data":{"archived":true}}', '\xd589d91a07acd074d7c2a5e1a71675c37cad34fb1fbb4a90047d0bb2ac212778'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.862613Z","data":{"number":76,"place":[76],"id":"f341c5cd-0e56-469d-a429-e73057d45e8c","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4cb1da00f2bce3d3f6867ff3c812606767b1b5c452f62b768d7d75f278a3d0c2'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:28:11.862613Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x37d2d3d85e1cc1ccaddbe2700e8f0f9e62dc36460a7864e6f96b471fbdc36b5c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.867404Z","data":{"number":77,"place":[77],"id":"5edbf890-51ed-423a-83a4-da29efb21d74","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55796dc7f77ff6f3c3c76a3af8ea3d227a52d3255a27842885e831f1a549eac9'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 182, 'lore.described', '{"version":1,"at":"2026-12-29T17:28:11.867404Z","data":{"character":"76.1","for_gm":false}}', '\x9266be5e39dc7ccf925770e2bb2c872140491c6997096a08bf183ac927b7a78d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.871693Z","data":{"number":78,"place":[78],"id":"af3c784d-47af-4a36-863e-c0179dae5e27","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xdf5e2a8483985055fc17b85ac1a980e2705bad01d4a5ffe75152811eea2f865b'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 184, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:11.871693Z","data":{"speaker":""}}', '\xb393c286058ba9136110f949ecf9779d3c5fe612b5499598ebf68c0b355d3b2e'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.874374Z","data":{"number":79,"place":[79],"id":"129484a7-a2e3-41a6-962a-724384eddb59","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x86494ffcd0ec014d63383db7e31b5e96c8129b4a7383be7a6724ae4312784e01'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:28:11.874374Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x77448c5578ccab33d8fe2a04f8631a641fe72a1ec459473c1eadb3f81ce3704d'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.876505Z","data":{"number":80,"place":[80],"id":"ed60bb10-ae61-498f-a371-4d72aa60d58e","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x0e9a2254f723c19729c2502cab1e712782dfb31658bf68658a1beee311e80a31'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:28:11.876505Z","data":{"character":"76.1","sheet":false}}', '\x3a3b4b109578690447628ef32c60a89e3d1cd7a4b1ab43cc15b8883f2c7fc0a1'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:11.884390Z","data":{"number":81,"place":[81],"id":"0633e47c-49aa-492f-9cbc-e5e3f2753944","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":81,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d15a7ac117540a3c7ce884a2c6a7af1d537b9c9323b5def01d89385c23f8b5c'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 190, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:28:11.884390Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x38d7bdf4ef014781f0dd125bf0f50520863b0b9716c5ab527cc13aa0d1a63430'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 191, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:11.920408Z","data":{"item":"6c3482e5-4043-413f-a2e9-b5929f92a700","title":"Spare","lines":["note secret -- Spare."]}}', '\x776c44fa020c5faa30903e55f3d0f36cbeab0f72736b3b2e339857a3a6082c97'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 192, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:11.948866Z","data":{"item":"858a6070-2890-485b-943a-0885f0e112ec","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xbe8f366516f1eaa86a32d5c3a19651d7f029a98560ea5b481553e68dfd2bffce'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 193, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:11.975204Z","data":{"item":"924f8fb2-3ff5-48be-9903-42dff1668353","title":"Storm","lines":["note secret -- Storm."]}}', '\x3c6c21b93b71c767fba12afd1adefb7bc2f3388f2eb9b4cd687324efa9b99467'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 194, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:28:11.997732Z","data":{"item":"924f8fb2-3ff5-48be-9903-42dff1668353","rank":0}}', '\x2396fd7e149c4864076236bfc51492c10a211c7903bc145652adb0614ade2d31'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 195, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:28:12.012514Z","data":{"item":"6c3482e5-4043-413f-a2e9-b5929f92a700"}}', '\x0f57c8209a74438d36118f62fa1f1e208d07d012fc6f5b8312afc7fa6d95c5df'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 196, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.035528Z","data":{"number":82,"place":[82],"id":"6f27524c-4944-4f53-b011-dc1ba0067ab8","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":82,"source":null,"by":"","prepared":"858a6070-2890-485b-943a-0885f0e112ec","held":false,"let_out":[],"shows":[]}}', '\xc222691eb353cde1feb9596644bbca7df0e47a53a0af0077254c0911bd1a88dd'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 197, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:12.035528Z","data":{"speaker":""}}', '\xa202aed044da5463139cd9a636f9d0f581713b26251d36e8e0dd1a78a6179c55'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 198, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:28:12.044467Z","data":{"name":"robur"}}', '\xd4275d0a7428fc0997e20418e910da0d063ebfa576e0c4c2f62ed87f821e8994'),
	('94c1da35-a930-4112-bcc2-eac516bc1518', 199, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:28:12.047998Z","data":{"archived":true}}', '\x36f8ba93a10b44fbb2a7a9ac7195ded9346f54f61850a4182826681016e778c5'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:28:12.173763Z","data":{"name":"Untitled","system":"reves"}}', '\xec7c159d72b7945625ad6e9d274ba4b4f1d57922729df50a86e4bd28172b37b5'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.174274Z","data":{"number":1,"place":[1],"id":"8e93fcae-02e6-4165-98ce-5933307c014e","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc046fb3387762dd9067665bbac7f0d27988fba3f091d0c7f0b2daf684f4defd4'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.174274Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x902717e5652b1dec9ab4cc140cdd97ef98a5d9944fbd8f03c44229bc79976f98'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.181787Z","data":{"number":2,"place":[2],"id":"8038c3b9-dcbf-4c60-af4a-0d9785953468","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcdc7f72e8656d290e5f03e6ff0464616ad8e220c29815716c5317142068d43f7'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.181787Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xfc7adf7aff9af3d2acc1587ec8f94e5f4aad7e51160f6e7ba8ebc318985e7954'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.188783Z","data":{"number":3,"place":[3],"id":"95d3f060-0924-4f3a-9388-7cd736f276ad","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f7e527e55f5bd89694c22483454835819216481cb05485b0795c8294d2946da'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.188783Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xea7df75655e2f6e41b6e4ffecc34b7b5b62f9298fd83e8016ff01a7f93c32f41'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.197823Z","data":{"number":4,"place":[4],"id":"63bc0f17-6d38-4fd0-95a6-7811792e6374","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99362803a4e869e0ec170cdeee7c39797ac82c963e0049ac027404c71a94bf7b'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.197823Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4e83e3f00d7051898530d0a22842de3f39a529ee6d50a617cc73fe7272ce174c'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.203668Z","data":{"number":5,"place":[5],"id":"2f9824ae-5d0b-4c11-b0a3-0c10a04acbce","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79512f083b1cc18bde3b6049d81c747ee6639772ed139b53063287ec28fabe52'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.203668Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x588b157c933d7ba0139141650e23458fc349a0d85ebfefec067c92addc7badda'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:28:12.203668Z","data":{"character":"5.1","sheet":true}}', '\x1ce116585f3b1363306c5f1ac7faea90e0f3afb99fd2a00923efc92ee99d12ab'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.211852Z","data":{"number":6,"place":[6],"id":"80d07bc5-5dc8-4b13-941e-45dacbbe3bb6","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8394037abf86a5a9f213611fa64d0ccfac074f26605fe188c3f3ce2033564f10'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:28:12.211852Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xd7d60cac0b937e17eaac1d3e4f31707541b328290ba689a3743c5d5c72b0611f'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.223681Z","data":{"number":7,"place":[7],"id":"6bde666f-d5b8-4743-9551-accf0216d4f5","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x102604411c3ce4fe5b2264391f9b3caa5d333c1ef2b9b57dcd98f251e95c657d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-29T17:28:12.223681Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x26b388b9b2f58edaea819366501a13ddb352064ed5fab5d5de82a2d0e4c230ef'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.228498Z","data":{"number":8,"place":[8],"id":"1a77189e-299c-4d73-bc52-95817d3a4051","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x697045abf554807c472f419a326eb427112ba424cc2e4ead629308d1f4b31d8e'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:28:12.228498Z","data":{"opposition":"margin"}}', '\x83796b2d68fdbf62f5ac83c00859f18c0e323dfed78596bb96bb59caaa92f044'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.229051Z","data":{"number":9,"place":[9],"id":"d85da88d-c5d8-4148-9273-d5cb382d44e5","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x24672a96c520f9a9737e4caa282c94a3bb5baee75be8026937ae2e98c6574968'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:12.229051Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x10da652b0a97808d9d4878c9e35ea4f51f4d1aaf7898571edd7fc14c59ef4259'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-29T17:28:12.229051Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x96df22fe99eb21d055fe5c84e04d94accfd4e8a289f05a9f1d602749173917cb'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.255321Z","data":{"number":10,"place":[10],"id":"25bf7b50-349e-4cae-aa9d-851da8ee0072","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdec60ddfbbf002b053fa33f04f412918a0a8e6003c7c2cb55a9e167c7371b04a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-29T17:28:12.255321Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x1a4a89b10c60e766ce81b4f570fd6f715c7897b1cc2522676e3e21bb55614cf4'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.256291Z","data":{"number":11,"place":[11],"id":"e1516cf2-8a5a-4141-8deb-4a6e6280b9d4","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2dccb754f8cca63c3956d3b3d8c6eaf7966d2577bd25c2982cdd4545cb6a540'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:28:12.256291Z","data":{"opposition":"margin"}}', '\xf9b71d98ce23d7f4f66bf9107fddfed5e5ce05ca876e973c12e5e1ba03f70b4b'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.256778Z","data":{"number":12,"place":[12],"id":"ed725e40-95cc-435f-9f98-0ac1df8257f9","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a6be84cdc66c04e67440a68d281355b6c0bcc1fb978003d50e640127f40e49a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 27, 'story.session-started', '{"version":1,"at":"2026-12-29T17:28:12.256778Z","data":{"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x23c7990856e08eb0cbfac9612a10cdcb1223cebee4785bfea6fefd731ee9274a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.262814Z","data":{"number":13,"place":[13],"id":"ba9dc4ec-5a1c-43f9-b0e0-d10d8ae3e028","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e6cd0e833a3a4830d540c01a5b05b9822ebf105bdfa1003ff8f3d001d55f4c8'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.262814Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xfb49d70b79983db8376181b209507503d6ab9a77abe44672ceb5b2178fe18e30'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.263753Z","data":{"number":14,"place":[14],"id":"7757a0ea-ff1a-4be9-9934-64b9363a104d","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6579057467bb3539f11d644317437554795596780b73d771722c66adaf5a952e'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.263753Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xa338d43d9a277a98ae33f9d1ed9d2565d6ce40c0a1789a532bd3964676b5013a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.264262Z","data":{"number":15,"place":[15],"id":"150f488d-9e7b-4fff-9bee-ea51f4006e56","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9fe17c9416f3e94e357f32c176434caddce20185c0b08e5e3f7d17f1972136bd'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.264262Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x748a4ec7ebfd237b921287d38e937ae3157b837e91395e5a5d5e141bbb9213ec'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.264262Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x779335750a754f658e26cc6ecf58ae2db11c1f00663813b249006fff5da7a1fe'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:28:12.264262Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x8a680a47497ca85e63430c4affeea1bdc69e5c353f0dcc9f5ea09ca8e1b1797d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.265044Z","data":{"number":16,"place":[16],"id":"6710a7b4-0dad-445e-bfb4-769ab61d2ed9","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10c3520c05a8f0b468906270092aaba0603311a4d5ff8f6f153c7ab875d8168d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.265044Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xf9f81e964ce38d70c3d8c32d3e1a6c2d4a71ccc8edec70976abcbea66b13612e'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.265044Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x4780d9ffb874bb569171d14a0c6b086aa4c46582dc389b5aa7811d69317452e7'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-29T17:28:12.265044Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x2aa72bf2b062b1b715ef00569b5ad1b60c22dee3f46774c92f456cadbf2a2d27'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:28:12.265044Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xd305d4fb512d79d236fe9a3d996922126795379729738a19916e417e9e97626d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:28:12.265044Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x35ac562b079c180e6f05f63c3ef6b1077686112f96161010b422b35219bc2c90'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.266679Z","data":{"number":17,"place":[17],"id":"d8b75412-fc14-4fe5-8e1c-f1d7607ccf68","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x756bd4d90323eeff8f2a95c16bbeb8796ebb4adcf39f74997f380aaf150d0b9c'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.266679Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe7c0558f132ae753474abd1149ce4973c7fc77f76c08fd57f50badbda9bf0fb1'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.266679Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x4272b5f6e32fa6c428359bbdfeb182aab493ffe66072f5cb20f2c61156b39105'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-29T17:28:12.266679Z","data":{"character":"1.1","outcome":"escaped"}}', '\x56fc99e1c0942b5f77fa03eec71120a9d0f48ffe48951978843f1ab19a2b04ce'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.267461Z","data":{"number":18,"place":[18],"id":"3d0fe716-2465-424b-abd8-5846b1922ffc","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11ba2b7fa8416d20c815c77ff18c136423596c9f5bad69f2631dd107b33d3dce'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:28:12.267461Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x17b303d684ebeeb52b53795234eefaeb91f5f3b8df6ad7e44c84bcd0bfee91ad'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.267914Z","data":{"number":19,"place":[19],"id":"8b558e9d-11c5-4020-8a1a-0612169fd414","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb397425e5c68404750d8a39a8bb204b2786d01222a532ac4feedb9fe731a593'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:28:12.267914Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0f08ec82fdb67d184533ea1d76084262ffeabb9868fe69c14419e5b7f76089be'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 50, 'reves.character-restated', '{"version":2,"at":"2026-12-29T17:28:12.267914Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x57025bdea18ff9f4e0d005fd0c06b0a3210ed15051df511930fca9b23b3045ab'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.295376Z","data":{"number":20,"place":[20],"id":"e8d9775d-665c-450e-bed9-d28cfeadd6dc","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91878329509d62f408d0031d8eface8d3c432df21a408377fd9ed99c81f380da'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:28:12.295376Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe6cbaafed1b1ed6c533eae63f7b4ba39e2beb024061262b99f0b430d8b746b77'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.296449Z","data":{"number":21,"place":[21],"id":"c5e4d2a6-16ed-47c0-99da-b89350055ba1","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b5b663f43626804774b184f2b47529e074dae5a7fe712c3e6a3a89beaab413b'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 54, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:28:12.296449Z","data":{}}', '\xf60b9f7bc1728aad15f25d8060a11ce6b4b1abff823b8bae21af995964646492'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.296809Z","data":{"number":22,"place":[22],"id":"b88f15a2-02a0-411b-8339-e5ca90de29bc","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff05e9268cb324ddc8360db9fcfc7c21bde19bd4929463bee2cf21151bcdf29d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 56, 'reves.restored', '{"version":1,"at":"2026-12-29T17:28:12.296809Z","data":{"character":"1.1","levels":null}}', '\x83479859dab84153ca7424966c6338cd5522ca27fde076d672115a6e5871c767'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.297213Z","data":{"number":23,"place":[23],"id":"73fc804d-9fa7-46fb-b678-454fa72bd3d2","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x229ddff5d52ed8a420efe6f1263363332de7641e63b2bab1cee9d798cc04a245'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.297213Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xc87527f90ec2730a643bac7128b56be063f52a0305fc804f6f0e60231c5c8942'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 59, 'reves.power-used', '{"version":1,"at":"2026-12-29T17:28:12.297213Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x0214e5d65199bef9b6448be72ce444e81c4c21fbbcdddfa156b884f0e0177b8b'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.297928Z","data":{"number":24,"place":[24],"id":"7a69ea21-6644-4698-9f6b-438b0f842423","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc247b18f8b6ebbd1e52fe2f2a5588975130166caa6f7ba7677c573517b6f634'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:28:12.297928Z","data":{"minutes":360,"rounds":0}}', '\x04ce952b05581b96512881bd942e4d7e50dfeb52ae4ee1a1fcef00cc5b0d925c'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.298376Z","data":{"number":25,"place":[25],"id":"f5e46b01-6eab-49bf-9c0c-89ce14c2830e","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd58f732b5795a5a90b83128fd91cc8f1256fe31b62b650169c7da256486d753'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.298785Z","data":{"number":26,"place":[26],"id":"e18a10f0-0b02-4447-85d6-065d2689689b","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f0f7cd976b935e2c8e7b85c2770c8ad17172709f25f6938ecdb3e35e79c44d8'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.298785Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x6e0aafce75d6b847d6a2cc498d3721aaf5fbc74b3b22bc3a3d5cbd37362c2d62'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.298785Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xc81270a86d021a4cdf7e86f6c3a1bea4e9aeba67a1a0077a0e9e47bcfe3bd123'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:28:12.298785Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xf90e9b2b943b9a82f1f07e880e2b5fe012799acea90af509ba506f65b8b7a76e'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-29T17:28:12.298785Z","data":{"character":"6.1","steps":1,"open":true}}', '\x8cdaebd6bdbe3b6d6f3c328aa724831af3704a9a0c6f9c00c7bec01ccc3bdcf6'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.299628Z","data":{"number":27,"place":[27],"id":"9f54660f-4f9f-4890-8ec6-071e005772be","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55c1fc6990193676464dc89ef1f03ab98d1d95758c36307693d835382b08b161'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:28:12.299628Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xd3da848835e6262b45ef72b1841c0671ee070c79de9aa93b592b56e0a93cad83'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.299995Z","data":{"number":28,"place":[28],"id":"db52555b-16cb-40c2-a929-38af9f9ea0e1","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd9b28075e0c6fe0985087fb6bfe217d61a75c0c26c12d18d2cc0d384021f4c3'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-29T17:28:12.299995Z","data":{"character":"5.1"}}', '\xea8019c535b4caa22a216321b2d1239b74e803b9017e6ab2962eda4b17534a1d'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.300242Z","data":{"number":29,"place":[29],"id":"dff1acad-f258-4c57-a562-98a9297cae0a","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a5c3e16979fbde4a7a1f09d1b386753013b69b1ed7d30075474b700afb974da'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:28:12.300242Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xc4f331e7b2ac14d2c555541b178578c285fa18b78f9321eaf74ec98b4718cead'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 75, 'reves.restored', '{"version":1,"at":"2026-12-29T17:28:12.300242Z","data":{"character":"5.1","levels":1}}', '\x291d811a5a74aadd27b78aab0fc3514e933e162dbbe122bbc4407a569282e620'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:28:12.300242Z","data":{"minutes":1440,"rounds":0}}', '\x199b6f5675cccb1149976d9c7139b0ee025d5ba0d16c90bea261163db02c9a76'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.300711Z","data":{"number":30,"place":[30],"id":"84bba105-0189-474d-929d-3ee3fb9dca6a","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe2a1890014adf46b098e1e0f293302121e111c4d604be2b4e14040edab5d667a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 78, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:28:12.300711Z","data":{}}', '\x281c3c26ece4afe2ae1d05da4fe387eb30007dea4449602d2665ba34aebb5c2a'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.300972Z","data":{"number":31,"place":[31],"id":"65e9fbc9-3eb9-4bfd-8d39-04b4cebffe0d","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6a6d483317c2f49b050386979d559b10c602bbcd16920d5f4ed91ba21c7bceb'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:28:12.300972Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x732ba4588e7564b89075f7998ab4a7c52cdaf201857c807e8539285c49757bbe'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 81, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:12.328874Z","data":{"item":"48dd0850-6fdb-4bd5-92cc-1ed2d2e010f0","title":"Spare","lines":["note secret -- Spare."]}}', '\xc412517cc64adfa1f534c862876d2cf885194d1eeb87cdec4bb274316a8b7042'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 82, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:12.354464Z","data":{"item":"ade65277-b03f-47b1-8d71-c12dadad85ae","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x06d1f38634343f65a5068d85ec1c7b9f65a79c48a6879364c16710c9e9f43b5e'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 83, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:28:12.386794Z","data":{"item":"93320f6e-dc9d-485f-9554-cfef87b2542d","title":"Storm","lines":["note secret -- Storm."]}}', '\x346911bf9ae845fa5878c410028dc334d20e3b7586d24349029ba879859bada0'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:28:12.402648Z","data":{"item":"93320f6e-dc9d-485f-9554-cfef87b2542d","rank":0}}', '\xdf0861bb3f8b90346f37900a49677e861d205137dd52972ba72d627f6a5aed98'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:28:12.415604Z","data":{"item":"48dd0850-6fdb-4bd5-92cc-1ed2d2e010f0"}}', '\xee7cb978a811bf072a9aa5f8d48605141971763b6b411bd415a3ffd67bd27409'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:28:12.432004Z","data":{"number":32,"place":[32],"id":"2ec0b976-5857-4768-9ace-4b696d04d3ce","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"ade65277-b03f-47b1-8d71-c12dadad85ae","held":false,"let_out":[],"shows":[]}}', '\x80248194a1454eb88376062e212832bc46ff05cfe100950ff904bb45d3917c45'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 87, 'story.note-written', '{"version":1,"at":"2026-12-29T17:28:12.432004Z","data":{"speaker":""}}', '\x244e020376bf97125783f36fdd66b2ffbcb7033f8c8e02e3141d153f4fb06236'),
	('af95284f-6899-49ef-8f8a-7cf0a68e5fd5', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:28:12.439298Z","data":{"name":"reves"}}', '\x24dc8bc443814a528dd1aa18f8c19a0c40e9c261809062477a0e4fb0903a5811');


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


