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
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 1, 'b13fe96d-d257-4f39-b13e-73092fbd058e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 2, 'c5e7b0b7-5598-48f6-b59f-9012f41dfd6d', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 3, '723b033f-7c4a-4093-bcf9-dae109fe9af6', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 4, 'a9e245fb-2fe5-4496-a58c-133314284788', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 5, 'e736dff2-49c5-43a4-bc48-4e0ab7004774', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 6, '0a913b1a-65df-4823-967e-18723e06f8ac', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 7, 'c7e77601-5d57-4d88-90ed-cc852eb52cbb', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 8, 'fe05c917-cbb1-4a84-b383-9b4df6bed235', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 9, '961b581b-175d-4a69-baa5-0be4ffa05261', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 10, 'e3f1d919-5548-4d3c-9ea0-b03249b4948d', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 11, '8d7f4e7a-2f02-404a-8821-a5fe18da5a0a', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 12, '313bb114-f841-4799-8a39-a9752139be06', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 13, '52446275-c9a0-4fc7-9bc1-a2a47e4126cb', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 14, '470ac608-9a84-4b64-8fac-e27ac5859844', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 15, 'd94a5166-f28e-459d-91a5-1523c1663319', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 16, '3dc8e418-cdcd-4384-9855-427060dd5ff0', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 17, '4d6fff09-fc83-4b10-b39e-dbbc28d52e48', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 18, 'e78b211e-dcea-4f86-a74a-9738f133668d', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 19, 'ea8db5f0-e796-4ed8-ba96-b0c662319b91', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 20, '45b78ffe-4131-4d77-8a9e-ec78cc9758f0', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 22, 'b4e9bdc4-bc97-466d-bfe3-e376ff548a7e', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 21, '6d0eb1b3-c80c-4b86-b81d-4e5a9e3c3378', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 23, 'e4ef56c4-6da5-44b4-bc25-adde48a093d0', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 24, '682831fe-6953-4667-aab1-c43e51f3eacf', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 25, 'f3ab6968-2667-449d-8f06-d923c1969017', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 26, 'debc5dd1-028a-4f51-aaf3-6136b546696d', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 27, '1cf7b4a8-6e42-4019-b90a-0cd6e138f3ef', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 28, '600d7bcb-eb1e-48c0-98b6-952ad1d4c6c2', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 29, '981637a6-3866-4add-ba36-0068b6391f3b', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 30, 'c767654f-5c4d-4a29-aad7-99d340449689', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 31, '7279c7fc-297b-4aad-8619-acf3537d0c19', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 32, 'a0b3510a-2ab5-4e0c-a47d-eae2bedd5dfe', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 33, '98af1f1b-0206-46a3-9fad-c09877ccd773', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 34, '8f347249-ee51-456d-84b5-30845ebd06ac', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 35, 'caf6e997-0692-452d-aae2-d73e6b2e5a1c', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 36, '1463484f-6f2e-4126-a882-93ba8a186cbe', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 37, '08abba57-7fad-45ee-ac6a-1abd591ed59f', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 38, '86af0328-6ce3-482f-947b-7638e7d9c989', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 39, '001b7a36-f5b7-4fdb-93c6-1dda04e9ee8b', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 40, '50c6be35-2842-4945-a448-b3f26a4a15af', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 41, '6c984198-5d0e-4a1b-a314-ccdae7ad2f54', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 42, 'e9e82a30-88b7-4b78-a503-7bcbbc7b9f5a', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 43, '113ca5ff-48f9-4627-9214-c0152f920cf5', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 44, 'cc0ad75e-0549-4686-98c8-a1e21005474f', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 45, 'e987cea8-3475-4150-b350-811c827e7182', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 46, 'ca5306e9-da2c-499e-ba75-d0d7612162c2', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 47, '04e30e9d-c363-4dab-896e-2f4a85fc2f6e', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 48, '24ffdfbf-2683-4832-9983-608f9b370d72', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 49, '9faac1c6-7d3e-4bf8-97a9-2c9fad18c6a8', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 50, '866fe3da-deb1-4be8-996a-9a389ab3e925', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 51, 'c1f51c0e-2820-4292-a1ad-ed49780defd9', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 52, 'f594bb08-9e7c-4846-8dc7-24e7de2636c1', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 53, 'f7b6d05d-7162-4745-9b0d-810e1a65d416', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 54, 'c55c9af4-84eb-49ef-aa70-367e2e0f0198', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 55, '878d79ce-c8a9-4af3-840f-267d66cf1140', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 56, 'fc1d0a86-4748-44cd-8453-5073e70c6e8f', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 57, 'f3251e69-5928-481c-91a9-47047c7ecda9', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 58, '5b4c840d-7056-42d4-9427-26788993375d', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 59, '0e95746a-aed1-4f89-8862-4513c811f8e5', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 60, '1e41ebe7-d6bd-4c65-ac62-40bed3170c35', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 61, 'b9d0687d-fad2-4d9c-a4dd-2ba5354e7fbd', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 62, '2025d4eb-80b0-4009-b1d5-e2e0f8c4f3ba', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 63, '9ac8e204-4a3b-41ef-8d35-ace79431f695', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 64, '48b029a8-0062-4bbe-b576-655e6038bfe1', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 65, '750cd9d1-0a3c-44d0-be24-e28a7f7176e2', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 66, '3ff5dfbd-28d3-4085-a5d0-520a05389c29', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 67, 'c04d1169-d65f-449e-bda1-b04d1b8fff6e', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 68, '3ddbeb24-5fb4-438f-9d55-e662a907547a', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 69, 'b704267f-20e5-4de1-900b-7e8676d5f88f', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 70, '95759cfe-bf6e-4b1d-8899-5af4edbd3b36', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 71, '7dc653ce-01e1-4b05-82bc-a4ec76ddc071', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 72, '89b02a09-21b3-425e-a8ff-a70070796dcc', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 73, '6f0087a7-0992-4bf7-b099-043fb72764ba', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 74, '7e619d31-b91d-4138-8271-0336f9344b77', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 75, '8923e02b-c5f8-499a-8920-794cb7e8670f', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 76, '3169a99a-e70e-4a12-ae2e-f48dde804cb4', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 77, 'a3cd44da-9406-416c-b28c-17ea141cce78', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 78, '7a672ad6-4765-4428-8009-b33736ea088b', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 79, '2dc9e0e5-53e9-4ffd-8bda-0458edd747aa', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 80, 'f33a07b3-2a78-419e-88c2-61d0f0ded1bd', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 81, '0d13c8ce-f02f-4b73-b08e-4a7e319d1519', '{81}', 189, 190, false, NULL, 70, 81, 'chat.1', NULL, NULL, false, NULL, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 82, '7729a9f7-dcbc-4eb2-8f39-ae7acc023686', '{82}', 196, 197, false, NULL, NULL, 82, NULL, NULL, 'e8700034-4473-499d-96e6-dfc0fc5fddc7', true, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 1, '26df5bfb-a95c-405f-a37a-324f067e3365', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 2, 'a89e8360-f54c-429f-a2cb-fba3bc68b062', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 3, 'b7b6339a-729d-4dc0-a159-e707505d0254', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 4, '6f45c250-6429-4b24-99c8-a3eaa8bd432c', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 5, '41028dc1-9388-444a-a428-922ce756acb4', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 6, 'e8722030-dafd-47df-8084-e6d02764fb7a', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 7, '92e9452b-c4d4-48a6-8748-8128b62a31f5', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 8, 'ee8cf94b-e517-4441-87ed-1505afc614dc', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 9, '745e03fa-3fcb-4b8b-b334-1ea0cc7aa403', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 10, 'ca48acd4-0908-402f-8676-2fa73cd722e8', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 11, '654a8e71-287c-4a8f-b879-92c33b978706', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 12, '205ece1b-bb3d-43a4-a9c0-a8bb6528962b', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 13, 'db6c9b5f-34c2-4d9d-b865-3010f3c01f7d', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 14, 'e7228a42-725d-4e4e-82e4-7c4a8d31ec29', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 15, '1807514c-1a85-446d-81c0-be847eaf306e', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 16, 'cbce2a63-0e45-4be2-a507-c5ffdc51d951', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 17, '5d31cda8-86c9-4525-8a64-cd9a90d1d788', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 18, 'cf471040-a0e5-481d-b0fb-ca6ce60139c4', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 19, '067ff4c2-6457-4a99-bb86-e66f6039229a', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 20, '62fa7c85-d2e7-45d7-964d-c4198ed62199', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 21, 'beeef8eb-5bc7-4228-ad0d-9e3804ae1a2f', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 22, '3dcab999-afad-4f2c-a0a0-8228c10cd23e', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 23, 'd605313f-6179-43db-851e-01f92048197b', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 24, 'ee005ea4-00c6-425d-a845-29d306f81d14', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 25, 'ab410763-671f-4ebc-8ec5-006b7ba82ea4', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 26, '8fe54b22-c769-4921-b54d-090aa8156a14', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 27, '3284eda7-5d81-4e91-8fd0-44491203f189', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 28, '7462de83-68c4-468b-821f-c638f8868e95', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 29, 'de92f2f3-3f02-44ac-bc11-a1d61103d4bc', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 30, 'cc463d14-9697-4e2b-8794-c6d2a89f49dd', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 31, '500cad1f-367d-4a2d-b0e8-c9466dcdac2c', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 32, '5fd3c592-4062-482a-9287-f9ec9c2bdcf3', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '2e97c5ce-ad8e-4498-a549-6bed5f09edb5', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{51}', 'star', '{28}', 'true', '', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{52}', 'star', '{28}', 'false', '', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{53}', 'star', '{41}', 'true', '', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{54}', 'fight', '{26}', '[33]', '', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'robur', 'robur', 'robur', true, 199, 82, 70, 3, 70),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '640f9f7608c47226a672034ae69de4e7e1fe352bc5d7347239dbd19329af3708'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a86cdad59fc465e1f65d2800010189491a49e458e384fa408bca2caf6c0ddf3c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'b1b97c19f23aabeb323388a9b51ee28c1f74b1fbc6f06cbaf112b99a68fdb61a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f51cbd0d538f650b8925fb7104710119f2dbc22c8fddca82715a2f6e1cc4c99b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '565fc7566b756dcfbb9b09020ef932cbb7e5b3f045be9faee6b9a92983b21066'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '783f3d4966402e359538a7fad349344c22bdba44ce5a68ab209b61d4bb113c1c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '8465394ea0ecad88f2d75a5fcfb6964c31b1624a7de5fa5a9e4565f6fd50e848'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '4d0d0d2ebbb0327d0aa2a947c02039575149cf074714baa8e7c78666adaf82cf'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a13c6d829000652d24f428d1df1f1cb933b8e5a5cb78f601f3bcdc9610ca1dad');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', 70, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', 82, 82, NULL, '{82}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450');


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 1, '{26}', 'On the stairs', 1),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 1, '{16}', '', 1);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{38}', 'threshold', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{39}', 'threshold', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{40}', 'rescue', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{43}', 'threshold', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{44}', 'fate', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x56a5dd86175c37f65ce7dcbd2609023001891c88f20d824055278b10d5739577', '712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '2026-12-29 17:38:48.812732+00', NULL),
	('\x7c178ac49edaa462bff599fd454bb3ac2c2f692cb87e2dafb2d9c68dbf59e20d', '712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '2026-12-29 17:38:48.824841+00', 'Léa'),
	('\xb99083c8bd67572f3b7e533ef4c8a73113ff7cc936b83e86c30e4d98b80ec804', '2878c808-748f-40b4-b1e3-ee00c75c9820', '2026-12-29 17:38:49.1365+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '1.1', 'Aïsha d’Ys'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '2.1', 'Tobias'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '3.1', 'Sailor 1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '3.2', 'Sailor 2'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '5.1', 'Mistake'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '4.1', 'Vane'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '4.1', 'Captain Vane'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '55.1', 'Guard 1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '55.2', 'Guard 2'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', 'Coat'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '62.1', 'The sawn beam'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '76.1', 'Mole'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '1.1', 'Ysolde'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '2.1', 'Bram'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '3.1', 'Joss'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '5.1', 'Courlis'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '982caf5f-0b7c-4367-828a-5bfe3fa9ac52', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 'e8700034-4473-499d-96e6-dfc0fc5fddc7', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '29a5be06-5d39-4d1e-9d75-f7c7e735f23d', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '2e97c5ce-ad8e-4498-a549-6bed5f09edb5', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '64c590397c4957db48765b3b8f498674f81046af13c1511014d3dc7a5bfd07ad'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '9512c580f3d9b7b0969412155e9ab52009d697889117b467449d8ebce87aa0b4'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '48e64074c7c12c5f19c7558e83e575550609778aa1033cfaf96603077f69f9c7'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '05bdf58c7b70d4d58f176460d247b1fbf43b1adfb5b664834cc89d27b9a5505d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9a24a737b1db63ddc3e4bdc555773c1a88c372cdc9f072418507410687147d20'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '09c5e281d27f651ab66be9e3f236308932a0c0119515c4bcdfff394a440aeac2'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'e8418fbffcb55c59fa2832305270482672324c620170f020f06a6bdfe7e43182'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'a53120f0c5228967906ee5716da59595fa89af286f7e28c060def1fc78e8c0b9'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c0ceca69d5b700a4d8ca238231acdf9e6f2a5701dc172bc8d6b2eb1158860bc6'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'b758ae4c635ec2304820ddc4123973c9adf4cc09ba4dd3eedc0ace862e2e9290');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:38:48.234660Z","data":{"name":"Untitled","system":"robur"}}', '\x1806ee58daf2830ed520c5c5702f0e12c23c513098b22d82896d09a8633d13a8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.235161Z","data":{"number":1,"place":[1],"id":"b13fe96d-d257-4f39-b13e-73092fbd058e","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7aa4131a0364c8a7f5342dc9aad7795f31d7b518f47453fb3e2cbea7e8c8c11'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.235161Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x4faf55be3fa12f2de79432dd27708bdc7a645d634e4ec227b6fdcf5fd6a39954'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.247972Z","data":{"number":2,"place":[2],"id":"c5e7b0b7-5598-48f6-b59f-9012f41dfd6d","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc59d541e9561b76bbc002648adc2fcbf759f7b442d9795dcc31e06baf797686f'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.247972Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x90070b1a44035d5ca6740df7735920e675c287ef7ebc548640c193eb0688c1fe'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.258973Z","data":{"number":3,"place":[3],"id":"723b033f-7c4a-4093-bcf9-dae109fe9af6","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x905158fd63c596378197c26f911cf94d55670483ab8ab760160341e7ff3512dd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.258973Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8e0f6b1ca07b986dba7f68a8a2498dce10bf4ab33932b39c69cd5be7ee1aca4a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.258973Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x5537ca1024ec03ba21236c96b3ec04ef1288605a58972369b5a786f9d29c4df1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.263273Z","data":{"number":4,"place":[4],"id":"a9e245fb-2fe5-4496-a58c-133314284788","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e4172d4ad7f422a9a47555b7e094d4ee9f6c3d133fcdec68f6be15c0825d7a8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.263273Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x23792e020794c8bcc2ceb77a6f5db047a85335783142b0da21f72cd62423a913'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.267739Z","data":{"number":5,"place":[5],"id":"e736dff2-49c5-43a4-bc48-4e0ab7004774","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4d7bd50a8329b7efdba4d674e7257e330503e61e1afdc173dc32093f6a34de8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.267739Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd1eb0439b3123eb486dfe12076ea0bea415d337a1b222fb3e4ab78da6369c334'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.271638Z","data":{"number":6,"place":[6],"id":"0a913b1a-65df-4823-967e-18723e06f8ac","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d5f641b7a839bf86ff0440ead88763d2c7ea15c98da56c0dc7be060c7fcb8d5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.271638Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc1f16d80214c54a6711509fe4ae2dd35f2b8bb555127bbaf3e829062bf5de752'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-29T17:38:48.271638Z","data":{"character":"5.1"}}', '\xcb82e416d361801fe6fd352845a9d3ce90f1e85cc7a65e0aadc43a639e5149db'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.301463Z","data":{"number":7,"place":[7],"id":"c7e77601-5d57-4d88-90ed-cc852eb52cbb","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x94f240cf5355ec9408ef7402b353569241f8b1a759651e2e65b2a8cb19b66529'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 17, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:38:48.301463Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x8c5f71d1704784798215c70b9865997ca5e1c910d40d3b988f67dd6327475742'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.303600Z","data":{"number":8,"place":[8],"id":"fe05c917-cbb1-4a84-b383-9b4df6bed235","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9b60efbc2ef5c267590d1323eb073fab7f5d8e7bd9001e0533905c1ce8538bd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 19, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:38:48.303600Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x3aecd55eceb14f514c914c788f383b50245d69a0a50593cd4e0b464f5ea2db48'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.305392Z","data":{"number":9,"place":[9],"id":"961b581b-175d-4a69-baa5-0be4ffa05261","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86cba6ec3730b1e1182d525e93ccf7c12fb202bb2ed8bba14baae1741de26171'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:38:48.305392Z","data":{"rule":"nemesis_lock","on":true}}', '\x5ce3a7a7a7406779425af5cc966167d05c6683617df3d5e94da3ae1f1eea2b2e'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.305942Z","data":{"number":10,"place":[10],"id":"e3f1d919-5548-4d3c-9ea0-b03249b4948d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc1a619174ba4bff4362de4d24bfb3c04ce4a8d5de4dd00a80829cf7a5871948'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.305942Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x039e9974d63879fd857f1162c361817ec422f117c3607f87e9e2d1cc380697c5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-29T17:38:48.305942Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x7a9cc2091f8c27bab17063d81fb6a7bd447f17eb8683d1eb2317c2a885103c44'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.322373Z","data":{"number":11,"place":[11],"id":"8d7f4e7a-2f02-404a-8821-a5fe18da5a0a","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x368ec5ae261fb5d95592777c1488656996a4b4f9fde0e9ee9b163a5bb674de70'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:38:48.322373Z","data":{"rule":"zero_trait_out","on":true}}', '\x6f22b20ca7a7a0df5234978f05fe3771f410e266036490bab17f6c0d91b35828'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.323049Z","data":{"number":12,"place":[12],"id":"313bb114-f841-4799-8a39-a9752139be06","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x277e2551a5219c1ab00d8ace704762d1a53753756f7fcc9a8aa846bbfada3376'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-29T17:38:48.323049Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x11ddf4e74e560eb6aff23c7cabb8f57ac880d7e648cb275da8e22ec1b7b93bec'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.326537Z","data":{"number":13,"place":[13],"id":"52446275-c9a0-4fc7-9bc1-a2a47e4126cb","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3bdbe5144956e1b527d187bbaf68192fbb6c6dcd8b4150bff7860b61af0c349e'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 30, 'story.scenario-started', '{"version":1,"at":"2026-12-29T17:38:48.326537Z","data":{"title":"The empty observatory"}}', '\x524e038257d293af8c453a3d3b2776f2af34082b2db6539bdbb8874512f4ee7d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 31, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.326537Z","data":{"gauge":"alice"}}', '\x018989583de2fa6e0279f2fe8fef67148c7cc6de06d201b9cbd26cbd81ca53c4'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.327891Z","data":{"number":14,"place":[14],"id":"470ac608-9a84-4b64-8fac-e27ac5859844","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18c402c97a90da2e16e107f3064cb21ad98406d63d99e93dc04d0219411e53a1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 33, 'story.session-started', '{"version":2,"at":"2026-12-29T17:38:48.327891Z","data":{"title":"L’orage","date":"2026-03-14","secret":false}}', '\xff0c4fd3d688ca17b6a0706f194b56e0ccef85650452ae47efe106b588728d60'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 34, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.327891Z","data":{"gauge":"alice"}}', '\x31e45153070f47bc745f720b0daf535b553d2ed8d29ad0f981cf2f07ddd03813'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 35, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.327891Z","data":{"gauge":"vertigo"}}', '\xec3879d5eb3cd9b366163e6aa913cb3c108f6114a775f01c6a4519d139be4f8b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.329481Z","data":{"number":15,"place":[15],"id":"d94a5166-f28e-459d-91a5-1523c1663319","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x47524b523160bf14a0e35325698014d4bbd9ffcf0a65623a0862e1ad2d86c994'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 37, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:38:48.329481Z","data":{"title":"The terrace"}}', '\xebac10837d16d78563ff1aa39dbe637cdeeaf4e0c8046b87f608d1a0771419af'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 38, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.329481Z","data":{"gauge":"alice"}}', '\x3887d2b393a96c8211900fd838a268d091cfb4745d59c64eb41e52e2ae9131da'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.330985Z","data":{"number":16,"place":[16],"id":"3dc8e418-cdcd-4384-9855-427060dd5ff0","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x75e98f91878c793f244d03563ec272ca8139986b047728c96d6d19090aa4b0e6'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 40, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:38:48.330985Z","data":{"title":"A wrong turn"}}', '\xac2f9f0c41fdfebea58a39f71c053187bddf35340f23889c76a05c0e57115838'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 41, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.330985Z","data":{"gauge":"alice"}}', '\xb88b2203e563fa7a428b1fea67cef71b9854ae2705a71938ebf962c4ef2e449c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.331866Z","data":{"number":17,"place":[17],"id":"4d6fff09-fc83-4b10-b39e-dbbc28d52e48","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22a2da1d517aef4438246aed95dc5cff23ab2860a1c93e9e455f3d8135bdbb64'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.331866Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1109dcd103d47a53e27ae32232434d3c87c33c43ef89a487d412f84db6378424'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.385674Z","data":{"number":26,"place":[26],"id":"debc5dd1-028a-4f51-aaf3-6136b546696d","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1ae1dc7fdf389c578e21eb045a314b43334fbd32f898064809409fce5cab38e'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-29T17:38:48.331866Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null}}}', '\xa4d149e8ebac8245033c6be5163079d112dd9c56642bde0f5705ecfb3224a8a8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.349180Z","data":{"number":18,"place":[18],"id":"e78b211e-dcea-4f86-a74a-9738f133668d","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x145fdb2a8accddadf3a88383f2ffb28ce0e047b4ad54ee74605e2976b646e318'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 46, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.349180Z","data":{"speaker":""}}', '\xab53b3742790fe9b97d13da594ade3c02de041fcdfee25db7f8b1ef20df0154b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.350383Z","data":{"number":19,"place":[19],"id":"ea8db5f0-e796-4ed8-ba96-b0c662319b91","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x71f80177695852d91b7d40af2177fbeaf70a78977165ad75cc56e89c43e6fedd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-29T17:38:48.350383Z","data":{"action":18}}', '\x2573630452cdc94b2e0eefc07ea0f738ceadb1b4174d338914df5f14460f1ab3'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.361319Z","data":{"number":20,"place":[20],"id":"45b78ffe-4131-4d77-8a9e-ec78cc9758f0","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x062676056d2184872e3ecf10de702197e5c848299c948328526abd225fa12cb7'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.361319Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xdd05c18a639e0f03789284eb17bbd46c5d03e2066c4b456b9c31f42556fc8f93'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.361319Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xfdc2776c9f18ad5c57ba0b990eaaeed2b4e8ae74515f40aacf8434d954fc28ae'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.362639Z","data":{"number":21,"place":[21],"id":"6d0eb1b3-c80c-4b86-b81d-4e5a9e3c3378","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x832cf2ca87ca421abb56c5931507fdaf33a4d49ee85a39c265d02bcf41b083b6'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.362639Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x536b227f830fa30bf611edb0af02962190823b20b5dedbd57418f7881969e243'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.363283Z","data":{"number":22,"place":[22],"id":"b4e9bdc4-bc97-466d-bfe3-e376ff548a7e","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca9572aa73ecc559d36887ebfb264ad196765b6fd0dfe572648cdd9bf684a61f'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.363283Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xa238044ddb0a20bf0608aa757c371bf8ed907b6a1df870d40a12686606efd119'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.363689Z","data":{"number":23,"place":[21],"id":"e4ef56c4-6da5-44b4-bc25-adde48a093d0","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9645ca562cddbd1dd4785da0076cca799500501370bb05691be316eacb7df768'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.363689Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb3e9887839f8d592297788fa1cac3550348aeedd26c2d2da1f91ecb989863471'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.363689Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x824fb86da584304094d0350b5bb0c912fc62898611bd18567da2a120fa6f7933'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.382441Z","data":{"number":24,"place":[24],"id":"682831fe-6953-4667-aab1-c43e51f3eacf","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c5aadf6fca3c17b56080fbc43ab79e6980217cd209dd610576a9157fbfd9175'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:38:48.382441Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xee38419b53c89fc0174f89df5e3a582b7a75c3a32e3eeb946639e1ffc6ca9575'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.384155Z","data":{"number":25,"place":[25],"id":"f3ab6968-2667-449d-8f06-d923c1969017","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fc43553d4025d1029bf01129b06a9d221596c3d97f8ed3887e22a0dcec228b5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-29T17:38:48.384155Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x7397059b4d8eba37a753eae62d0faa53086961ee23134db7b5c2d3bb0be7db90'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:38:48.384155Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xa44681eaea91ebd3698354785235d8fa6cad721d470f353551c7bd535cae1aba'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 65, 'story.fight-started', '{"version":1,"at":"2026-12-29T17:38:48.385674Z","data":{"title":"On the stairs"}}', '\xf3735578f228f8e37cddebd584b355ecc3dbc4e92320c8332af67e6475a6371b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.386737Z","data":{"number":27,"place":[27],"id":"1cf7b4a8-6e42-4019-b90a-0cd6e138f3ef","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x71e4abe215d8f3674979c31e52a982382edb3bd63d3b7a1f81c0db371a3b8677'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-29T17:38:48.386737Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x6ad290d55cd16adb76dae3c7473738f2c4117a5da961ad4837b86ff30046987b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:38:48.386737Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x7d7052a341650e7308bb17a3741b1cf44a2b33392ad1f5b35a60ba7965d93f8d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.387579Z","data":{"number":28,"place":[28],"id":"600d7bcb-eb1e-48c0-98b6-952ad1d4c6c2","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f067fad38738973ddf3def7f672876a5afb410b8aeb09471d3153127bdb7611'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 70, 'story.round-started', '{"version":1,"at":"2026-12-29T17:38:48.387579Z","data":{}}', '\xecb2d1ad35974261600b24fbe40acc5a11765650aaa83b89b8a9b7af4b931b5b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.387858Z","data":{"number":29,"place":[29],"id":"981637a6-3866-4add-ba36-0068b6391f3b","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35c76e841654b44a21b1720b67652e620f6f18c4c4b4cbce1557a2a1305304d5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:38:48.387858Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x1f68d21f7d5c11719eec8ca2549fa38a4635973178e04a1a5cb9d887b0203b45'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.388369Z","data":{"number":30,"place":[30],"id":"c767654f-5c4d-4a29-aad7-99d340449689","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b32a2d2167989bba068b1bc7b9de52e9aaa9026924aa461f326dc291ba7cb05'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-29T17:38:48.388369Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x7cb59ca6dc3e36222941e9857693f853d34ea2b5109d0eb7e6369fcecfc505f2'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-29T17:38:48.388369Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xab3a7d96b5797cfd85a926b04729e0eaf012dd9ac7d657da5ce98ce5d7311476'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.389683Z","data":{"number":31,"place":[31],"id":"7279c7fc-297b-4aad-8619-acf3537d0c19","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41e2408ba88bf5d3c5fec7c2e561f1b05ccfd8b40654976da3bba4ab1c990735'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:38:48.389683Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xf3cfde68f6c788b363558a942ea4b0f7af77fc52cb4e74142ccb83c16940940c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.390169Z","data":{"number":32,"place":[32],"id":"a0b3510a-2ab5-4e0c-a47d-eae2bedd5dfe","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0da97f6fd23a50590db7c68997b8685730b913d706002293705cc96f533355e4'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-29T17:38:48.390169Z","data":{"character":"2.1","use":"defence","target":null}}', '\x75554b45efba484ce0e9efa8f4b6557124c4f0eb387275e99d0fa3c140810096'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-29T17:38:48.390169Z","data":{"character":"2.1"}}', '\x02b049cc828b08cfcc494fb70296bfa457ab6f771abc0824a73b792d75965e98'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.390626Z","data":{"number":33,"place":[33],"id":"98af1f1b-0206-46a3-9fad-c09877ccd773","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf92dd2b2aa9702480f37b8224f68e0e03974ee48a4cbec0b80b0a950f724def'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 82, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:38:48.390626Z","data":{}}', '\x15932b6952332cb622ce903c961bdb8a49c2c83171f4636207d7337fb81a493f'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.390837Z","data":{"number":34,"place":[34],"id":"8f347249-ee51-456d-84b5-30845ebd06ac","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb959cd2316835bf0f13071b6be338ac84c7dbcc1748d5ceee4a0252c3d563a89'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 84, 'robur.healed', '{"version":1,"at":"2026-12-29T17:38:48.390837Z","data":{"character":"1.1","trait":null,"points":0}}', '\x5dcd9da7392822087d466c76211508a569abb5cdb58932d78dac3fbe58164ed6'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.391213Z","data":{"number":35,"place":[35],"id":"caf6e997-0692-452d-aae2-d73e6b2e5a1c","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0fc998b1e079575e09f547943ae73485b3276de4ad61f2d1964b296972e4b0da'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 86, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:38:48.391213Z","data":{"character":"3.1","fate":"retired"}}', '\x1a92ca430c35fce16c653fedd619f7287a7333b1883ad68f8fe7df5fce69899c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 87, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:38:48.391213Z","data":{"character":"3.2","fate":"retired"}}', '\x9718230ffe91ad476b29a1a6156cc21825fa4fbb008d8e9d669c63b41843c594'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.396912Z","data":{"number":36,"place":[36],"id":"1463484f-6f2e-4126-a882-93ba8a186cbe","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95572b3af4057381069d960e1a0222678cd932936f96101391b13d20ba27c905'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:38:48.396912Z","data":{"character":"4.1","sheet":true}}', '\xb99c66728b8e1387a75f5c774de9354b4d952826a815723a075c005cc41eea60'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 136, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:38:48.476694Z","data":{"character":"55.1","benched":true}}', '\x0ecfdb081d87fa53ca83ab005f31878ed1ecd07039b90f574f3afe2fc03f51e0'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.402406Z","data":{"number":37,"place":[37],"id":"08abba57-7fad-45ee-ac6a-1abd591ed59f","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x056ca84f26c5801eb3234b54e89289463793f7bd60e90a7b940ce6a04c71ab02'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-29T17:38:48.402406Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x01681f04dac81a6b6982124d7e5b32c80b5691f295c4d5bc088953041eb675d1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:38:48.402406Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x2972084069159236306e3e5dcfc55f506438fda305d57f77a3d39fea8754ed50'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.406576Z","data":{"number":38,"place":[38],"id":"86af0328-6ce3-482f-947b-7638e7d9c989","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9dcbcac7191571bc9fca079010d8d6d2367b3fd1e9a1a94faaf54791e86de09'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.406576Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x4c6f81367b649a2fa2f86f470de3ac0b437e546113e66123ae4930e7205b636c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.409189Z","data":{"number":39,"place":[39],"id":"001b7a36-f5b7-4fdb-93c6-1dda04e9ee8b","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f2a61c33503a26eb886cd246f0c0a486f670eb1054ecfee938696b775ac4cad'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.409189Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xf9ea398796dffc7908a24f5662114b670551acb307c419b108aca2b523515c16'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.409876Z","data":{"number":40,"place":[40],"id":"50c6be35-2842-4945-a448-b3f26a4a15af","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccbbcb4da3780f56fd7418a17e1e39c62de56c66ef1cd838590e93310f8e3ad8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 98, 'robur.rescued', '{"version":1,"at":"2026-12-29T17:38:48.409876Z","data":{"character":"2.1","helper":"1.1"}}', '\xeea84ada58accb4e8494a9231ee2f5b51ab1abf846f29664b30306005d8cc731'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.409876Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xd0db83c44903f475effcf375683e3803954926f1cd3745acee3b6e34575c4f46'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.410508Z","data":{"number":41,"place":[41],"id":"6c984198-5d0e-4a1b-a314-ccdae7ad2f54","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6750fa48217b9348827c8407886ade7a2a42c33673625f31852c873ecad9880'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 101, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:38:48.410508Z","data":{}}', '\x58f1587783d476ba5fb7c0a782491938ddd662dc91372c65cb27f9ad7c118669'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.410764Z","data":{"number":42,"place":[42],"id":"e9e82a30-88b7-4b78-a503-7bcbbc7b9f5a","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefedfdda3e9b5e3b33477f80d6de7cea6f837116756acc90ae23320bc63b424e'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 103, 'story.session-started', '{"version":2,"at":"2026-12-29T17:38:48.410764Z","data":{"title":"The heir","date":"","secret":false}}', '\x0af011ffb4837cd40df74d6cd2ea9e886ac335ee528b2d4738467bcc1c1000eb'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 104, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.410764Z","data":{"gauge":"alice"}}', '\x67857ada6e599cee6d14b5bccfbbeaa93c1e7f93723692a757df8f63d3825f1b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 105, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:38:48.410764Z","data":{"gauge":"vertigo"}}', '\xe1be6e43009ddb33656b163549c0211ab207b30e2c2319599141cad783992433'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.412142Z","data":{"number":43,"place":[43],"id":"113ca5ff-48f9-4627-9214-c0152f920cf5","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ac0afd1064aafd049c646d100cdc6f1fd27a6fb15709a268609e0178ca4fccc'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.412142Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x96549be8f21aa1a25b9950207fd4e8cd422abc12e712587ec9192543e450e679'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.412645Z","data":{"number":44,"place":[44],"id":"cc0ad75e-0549-4686-98c8-a1e21005474f","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5bbb83a8bacec3d1e3b49f3258c75908853f386e222b522f666c1a4eae7f9893'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-29T17:38:48.412645Z","data":{"character":"2.1"}}', '\x5106b6169a2c972948310afe18f2ba3c1ac967a153da8212029b628fb1d5508a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.412993Z","data":{"number":45,"place":[45],"id":"e987cea8-3475-4150-b350-811c827e7182","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x404319c5167c27a23fe79ff6a22ca66d2881916d35c3378effaef43c91b4e240'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.412993Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xef34089e5a3e65780e1e79e3a37fd91167e0f2b5cd07da8eeff24cfdeff20f45'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.415667Z","data":{"number":46,"place":[46],"id":"ca5306e9-da2c-499e-ba75-d0d7612162c2","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe91bf5b31195889d0c2b217cc2f41401b932a608514ceb53b773da50fbb4eb42'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.415667Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2ac22c69404966b83bc034639e5b1199c27f2e305e8a8c29faaa586af6cdd4cd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 137, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:38:48.476694Z","data":{"character":"55.2","benched":true}}', '\xdcb3a9a391fe419ca015ab86c4630876ce6c47af467736f4a3299dc8c3ede787'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:38:48.415667Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x92739110309e5b35275bbcec87642e218d6220c7b5a9d2b07e1e3944e8dee8a3'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.431964Z","data":{"number":47,"place":[47],"id":"04e30e9d-c363-4dab-896e-2f4a85fc2f6e","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x690175de904e1abe5863df505cf5c2583477bdc8882bcda1f7f95c0a9851e076'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 116, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.431964Z","data":{"speaker":""}}', '\xa100cff31beff9a1ff2c17260a7c9a75d2c02d664a0be18503dbc35c1149fecd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.432583Z","data":{"number":48,"place":[25,-48,48],"id":"24ffdfbf-2683-4832-9983-608f9b370d72","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff89f58aa7442359041df60655088ff6bbe07e6acd64880099c52d103af1e3d7'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.432583Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9f32b60a6f81b653209b3134089825e75642d38a1862d1ec4e9b24245de9dd8d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 119, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.432583Z","data":{"speaker":""}}', '\xee33e8f8a7a7c74ac262f1efe72c4881d3f6293342daaaf28425a742b63f72f5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.446363Z","data":{"number":49,"place":[49],"id":"9faac1c6-7d3e-4bf8-97a9-2c9fad18c6a8","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43cce4c08e0c92ff4d10a1c28aa740850c13dc8782c337abd5047b1fe66bbcc1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 121, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.446363Z","data":{"speaker":""}}', '\x3eb12191d8a52f4593424a328be2a12f36af197b484d78a893d212e0ce707a56'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.447499Z","data":{"number":50,"place":[50],"id":"866fe3da-deb1-4be8-996a-9a389ab3e925","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9df167d1c6c62aa64bde3d1d5878d16698624df8f570d06263686b7920b84d76'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.447499Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xc3ccf92ebb242cc0d692815a0dc38ad89b2e67e19367d8e7ecf84ab266222711'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.460545Z","data":{"number":51,"place":[51],"id":"c1f51c0e-2820-4292-a1ad-ed49780defd9","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf952ab1134595b03ba614945e1106359237023a3154e06b1bd9242aaca1f1cc3'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 125, 'story.starred', '{"version":1,"at":"2026-12-29T17:38:48.460545Z","data":{"place":[28],"starred":true}}', '\xb29ab975ac0c473ad366a8732a7818bc6a03f157e4700148e7ae3920e678d073'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.464229Z","data":{"number":52,"place":[52],"id":"f594bb08-9e7c-4846-8dc7-24e7de2636c1","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73de77db7177b58c3370ce0e560b052ec86c64a5e90533d23d650298a95e2d20'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 127, 'story.starred', '{"version":1,"at":"2026-12-29T17:38:48.464229Z","data":{"place":[28],"starred":false}}', '\x86d3861af29421dabc279a57e991eb6d20b11fae708cbd749e6371284140be2a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.467047Z","data":{"number":53,"place":[53],"id":"f7b6d05d-7162-4745-9b0d-810e1a65d416","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e011c1c3c58a694548d446f71506f3594ee81f785d5e603676eba77e78f3fad'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 129, 'story.starred', '{"version":1,"at":"2026-12-29T17:38:48.467047Z","data":{"place":[41],"starred":true}}', '\xd6b2ec6de918cab9fd4d0bf96c50993737f01bc266b8f7b0f883a1434ddd86c1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.469560Z","data":{"number":54,"place":[54],"id":"c55c9af4-84eb-49ef-aa70-367e2e0f0198","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3cd6e78960a339ee782672ca2b6f0f05ca9cd225e3c9b4ecd34db2794174703'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-29T17:38:48.469560Z","data":{"place":[26],"last":[33]}}', '\x3e3fad5eba6f8a09c2a381070ad81f5cf9cc68322feb3f6b5eceb9fcf71ff9c3'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.473798Z","data":{"number":55,"place":[55],"id":"878d79ce-c8a9-4af3-840f-267d66cf1140","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d8f50ab09fd51ba0ce27ab6b36e49357ee90e4c3e244e4be9d4170e5233b3e8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.473798Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x01b61aeecf172d762c367d1b0f33269a018581c787a2975a8a1d1d75a0c10d66'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.473798Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x61878aaac7ca5e1ed0a3c2b8eb2b3610523ba90d61cfc02c46b70f83e8f2400c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.476694Z","data":{"number":56,"place":[56],"id":"fc1d0a86-4748-44cd-8453-5073e70c6e8f","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdad4b65cc7dc53b4cd07dc8326e97ae884d2f20a01e3a1be99c4445c9866215e'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.479665Z","data":{"number":57,"place":[57],"id":"f3251e69-5928-481c-91a9-47047c7ecda9","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3fd50e5951ad66cc2106907583b2158f887fedfb2eb43196ec0ec7cfb9b5b8c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 139, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:38:48.479665Z","data":{"character":"55.1","benched":false}}', '\x63b97f47dc11995493b1dc5f1888249651943330469aa18f5c49ea6f26ad1756'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.480069Z","data":{"number":58,"place":[58],"id":"5b4c840d-7056-42d4-9427-26788993375d","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x946b0e7077ae4469372ef6cc225abb6854c69997a5c67358e92c9311a6ba598b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:38:48.480069Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x94a006175f6bd615cd5df8016eb4e3ec2d6b961ccbfc655e206a1db5b7b280d0'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.481019Z","data":{"number":59,"place":[59],"id":"0e95746a-aed1-4f89-8862-4513c811f8e5","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45fae8b193bc243022b570c8ed61348320a1c5d6cd1c5c54eb6c3b2e8730e68a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 143, 'story.explained', '{"version":1,"at":"2026-12-29T17:38:48.481019Z","data":{"place":[58],"words":"They all bow."}}', '\x6e32aebb8df21adb419c44ab94b3de84dc437223860946c9e3b7d0cd544b1a1b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.485771Z","data":{"number":60,"place":[60],"id":"1e41ebe7-d6bd-4c65-ac62-40bed3170c35","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x318258a4fd8a94c2631a8da85e9adcd2f139f9356e38e39531ed759194658097'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 145, 'lore.written', '{"version":1,"at":"2026-12-29T17:38:48.485771Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xb27634f8cad4c54d095b90909060e20f3dba68c625e693195497cc1c9f8d2163'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.492470Z","data":{"number":61,"place":[61],"id":"b9d0687d-fad2-4d9c-a4dd-2ba5354e7fbd","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a4302707f0f2001210ce7fa413db797cb9863653110a3754bef37a06174f993'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 147, 'lore.written', '{"version":1,"at":"2026-12-29T17:38:48.492470Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x70318d59251b90a483f341039b82deafc8620cd9a8e4460a90b40b7b29ee3365'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.497035Z","data":{"number":62,"place":[62],"id":"2025d4eb-80b0-4009-b1d5-e2e0f8c4f3ba","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa70b2b8a1f8a4c4b9cee2cef75ded28be6dd0ad9a65d9a5ab13d3ee8e791c223'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 149, 'lore.written', '{"version":1,"at":"2026-12-29T17:38:48.497035Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x58f9b88a467fb51c98dd7c1abc7ea6116e47d82932d5447ad143697051b7e210'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.501850Z","data":{"number":63,"place":[63],"id":"9ac8e204-4a3b-41ef-8d35-ace79431f695","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc64ab7ea79a81c5be475da73afd86adfa59b8f0861f98edab95618c799ddae0b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-29T17:38:48.501850Z","data":{"item":"60.1","holder":"1.1"}}', '\x0fba74051b78b1438d28a31586b6ad508f13160bf823578c460a8638784a2dcd'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:38:48.501850Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x2bcaaf89ae93a3f37f14765c417e266977c5a717198f92d3601235b34f100dc9'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.509551Z","data":{"number":64,"place":[64],"id":"48b029a8-0062-4bbe-b576-655e6038bfe1","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e5763b7b8d24f837d919d173afe67a49362684857a758d00f0cc3b230a58bc6'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-29T17:38:48.509551Z","data":{"item":"60.1","armour":2}}', '\x7dd09f73e751a434fb90a5218a5df66090c1fe452477820bef59e0448ef5b60b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:38:48.509551Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xfd20ecb2a705fdf01a23b65b971dddf7e953939ee6ed78dd92769e7d1dd3a913'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.515312Z","data":{"number":65,"place":[65],"id":"750cd9d1-0a3c-44d0-be24-e28a7f7176e2","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa5b03cab07519723c5ee3a510ec46ccacf216a7752951f07c011eba770c1a3a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 157, 'lore.described', '{"version":1,"at":"2026-12-29T17:38:48.515312Z","data":{"character":"1.1","for_gm":false}}', '\x76d82f0417a8c0c6f0165d15a60c1be143770ed68c8f7c887bf8a4fa24921a3f'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-29T17:38:48.940193Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xa3054f646e1f677e2497300a180e50914c01a4f78cf23c89eaed1e48838a432d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.550868Z","data":{"number":66,"place":[66],"id":"3ff5dfbd-28d3-4085-a5d0-520a05389c29","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a7b0e2c71de8260cdf7de5dbc03c61d1a6b2824561828cb61e711d74576f982'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 159, 'lore.pictured', '{"version":1,"at":"2026-12-29T17:38:48.550868Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x85e1f77fab7b7f2703257d806f134e5b5a728018b13179bb0b45a64eebeacc93'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.560497Z","data":{"number":67,"place":[67],"id":"c04d1169-d65f-449e-bda1-b04d1b8fff6e","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5361f903ba8c931bb55b74c19c20064ff953b7e4e98311c150b2371bc9b7ec49'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-29T17:38:48.560497Z","data":{"thread":"62.1"}}', '\xd1f8be0ef42c789dec47cfe4324758d019d50b32dc52fbb56594498d76d8cca3'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.565664Z","data":{"number":68,"place":[68],"id":"3ddbeb24-5fb4-438f-9d55-e662a907547a","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb96dcacd6c228ae68f7c0833de9fc4bbbddf6baca13841e6158ac470a1ea703d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 163, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:38:48.565664Z","data":{"character":"55.2","fate":"dead"}}', '\x7199c181549184d16f69c7648ca27ed574cba8bca3107917979ba4d0e5433690'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.568274Z","data":{"number":69,"place":[69],"id":"b704267f-20e5-4de1-900b-7e8676d5f88f","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbb4ae581bce72312fcf910622efb046031905d2ddf5df667677950f139c7a18'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 165, 'story.character-returned', '{"version":1,"at":"2026-12-29T17:38:48.568274Z","data":{"character":"2.1","as_npc":true}}', '\xb82c0522bbbf9ea91d04074615108e20ea9b491456c559928a76d60ad6eeb3db'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:38:48.568274Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xf7ad3facaf7a3f2770ba84a966b4b36fb67bc0db6e60aa3a9b9dacccc6d50b16'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.575654Z","data":{"number":70,"place":[70],"id":"95759cfe-bf6e-4b1d-8899-5af4edbd3b36","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4c945f678e3e05c23964e729bb7e4cd9dc842af83b69054d4eeca57afd9a0df'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 168, 'story.summarised', '{"version":1,"at":"2026-12-29T17:38:48.575654Z","data":{"place":[42]}}', '\x9a288bb1b044023ccd23989afd9b04c33f29008d7be546eee82850f44c9434ff'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.580145Z","data":{"number":71,"place":[71],"id":"7dc653ce-01e1-4b05-82bc-a4ec76ddc071","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x162f74c3db182fbbd306f785e4ccf5b614f4ca4b1364dbe15798c69a1a4d1d7f'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-29T17:38:48.580145Z","data":{"place":[42]}}', '\x920187309c18a5fd03d9815661e4ff64c9d0f78c66f57aa586cd4383cf3a9329'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.582738Z","data":{"number":72,"place":[72],"id":"89b02a09-21b3-425e-a8ff-a70070796dcc","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e3ec8bf42173296d5fe2d88c02742c6ebdc48cc5ead436112d1a52f2667c81c'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:38:48.582738Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x37097fc434b02a29d07918410ab97ec19b5c96379ce2bad88ba3d612ae33d943'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.584908Z","data":{"number":73,"place":[73],"id":"6f0087a7-0992-4bf7-b099-043fb72764ba","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbe962fd1da53686581e24730040e6dfb08f689f00b6264cc9f8a43792584fa1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:38:48.584908Z","data":{"reader":"Léa"}}', '\xc5d708d2be3ea3f6f9ad7ad762958d814500cbeabe0881660bf78550ee10b6af'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.585400Z","data":{"number":74,"place":[74],"id":"7e619d31-b91d-4138-8271-0336f9344b77","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82b7bcf06987058338a8106f2c0999035df22df9c08ed7f5dc6b0647c87cff80'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.585400Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x42fd30c062d0a5eeec6b7faa385c4760eb6bdbef219f4df2718785b68f893b6a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.585910Z","data":{"number":75,"place":[75],"id":"8923e02b-c5f8-499a-8920-794cb7e8670f","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09f7deac649eebe32378ba32d527b2f04fd82eb3f3c834fcb3532b40d7180746'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:38:48.585910Z","data":{"reader":"Léa"}}', '\x6c13694be47081540d34c39170c8165bf06dc0d92ddb2e0d869b19d129246b5a'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 89, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:38:49.071414Z","data":{"archived":true}}', '\xc33a4fd81461388f942dce713f0ea498a9336e73e747990857a9dc5f4446323d'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.586242Z","data":{"number":76,"place":[76],"id":"3169a99a-e70e-4a12-ae2e-f48dde804cb4","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc38cdf8d42df5a0099bafd5d350e22658c00866e56b5473b552103ffb2bbd779'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.586242Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x03fed67985f2c50b2a411e4633a6563afd30f57e86f6443e7005dec87a17822b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.590253Z","data":{"number":77,"place":[77],"id":"a3cd44da-9406-416c-b28c-17ea141cce78","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6d54e9d57d68440103bc00b1a2a7226968f18ae2c6ab58cbdd0eb66d1f19ef5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 182, 'lore.described', '{"version":1,"at":"2026-12-29T17:38:48.590253Z","data":{"character":"76.1","for_gm":false}}', '\xb3a2802eab1e6e191a000ffa50e3e195160f02911352d67847a282a57c8ee3b8'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.593137Z","data":{"number":78,"place":[78],"id":"7a672ad6-4765-4428-8009-b33736ea088b","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x55b995a12f8b92d2844be3ebf119309fb392583c7b5ca1a39b61a6a145de42d9'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 184, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.593137Z","data":{"speaker":""}}', '\xed8764e3763cb7fea13ecc4a8c7c8f81c5717f786bdba0ea723a02e23b336c05'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.595364Z","data":{"number":79,"place":[79],"id":"2dc9e0e5-53e9-4ffd-8bda-0458edd747aa","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xa800dc7074d26d37fde819321c876b5de2750037a41fc5ba665ce7dc8fea52d5'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:38:48.595364Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x8fd7c5f971c62feae1d9d68feea628875fdfa8e471025cf1a30c1ea4f7770796'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.596539Z","data":{"number":80,"place":[80],"id":"f33a07b3-2a78-419e-88c2-61d0f0ded1bd","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x33f64c41dadf7e1596681ff61f0d728dd9440e3f2ea142c8ec0e40d5369060d1'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:38:48.596539Z","data":{"character":"76.1","sheet":false}}', '\xacdb981e52df05fdeb39b6af3741025b3edade2a76e00321e703a4ff094d1f0b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.601791Z","data":{"number":81,"place":[81],"id":"0d13c8ce-f02f-4b73-b08e-4a7e319d1519","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":81,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f0a116f6520a6ec11a5582c4bb4aeacacb1bc1a39a5abf96f315ee6369a0f16'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 190, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:38:48.601791Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x51b378cff55602b702894d2cbea08c478c9e78a8f49295669609487661d2fc61'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 191, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:48.619958Z","data":{"item":"3bda9250-29d4-4096-8c77-9566b394ddd8","title":"Spare","lines":["note secret -- Spare."]}}', '\x096af960d840870ed27962e1b3f13059f954f8a41c485e18713a01648e780e85'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 192, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:48.636737Z","data":{"item":"e8700034-4473-499d-96e6-dfc0fc5fddc7","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x1b0152a91bdc02d3292f133a1e6ae108c9389b1eaecd5a3492a73c65b9933374'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 193, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:48.651749Z","data":{"item":"982caf5f-0b7c-4367-828a-5bfe3fa9ac52","title":"Storm","lines":["note secret -- Storm."]}}', '\xb80422305c432f675489b261bc3b52fc31c71f7120e208cd8c164daa1071847a'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 194, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:38:48.660939Z","data":{"item":"982caf5f-0b7c-4367-828a-5bfe3fa9ac52","rank":0}}', '\x39e50170d199a5ed16ab99777514ac29849b7fc7c361a73fefcdb9ab9888645b'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 195, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:38:48.675257Z","data":{"item":"3bda9250-29d4-4096-8c77-9566b394ddd8"}}', '\x91571550aa15c9577c998c97666dbb0ea8fe662f4ac405b2cb1eea67a5d3ab77'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 196, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.694185Z","data":{"number":82,"place":[82],"id":"7729a9f7-dcbc-4eb2-8f39-ae7acc023686","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":82,"source":null,"by":"","prepared":"e8700034-4473-499d-96e6-dfc0fc5fddc7","held":false,"let_out":[],"shows":[]}}', '\x1885089806bf2f6dd3a72a3fc8892493399181ac834a2dd15d96ce17e5eb20f2'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 197, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:48.694185Z","data":{"speaker":""}}', '\xbaa4758ebc9208d5d23287f344ba0de689ddca350f880e8ae8d0eb1cd13dfd82'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 198, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:38:48.700870Z","data":{"name":"robur"}}', '\x7b451470e4b3085c0ebbdf2cfb1ebe40633df9518598b54af409a56f9dd8d3ba'),
	('712fafea-6a8c-4ca9-b6a3-2be4d30ba450', 199, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:38:48.704773Z","data":{"archived":true}}', '\x2807901c84363f6b527d416d99623eb33d86b1323ebdfc61b1e5028fa9695fb8'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:38:48.830617Z","data":{"name":"Untitled","system":"reves"}}', '\xf38032943bc575ea607e89fc7eb3a297e7b1bf2b920b5b067a913ba30319f6ae'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.831166Z","data":{"number":1,"place":[1],"id":"26df5bfb-a95c-405f-a37a-324f067e3365","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cadd893015330c87b395a23743e6ef4bfae3aedfb454616675aa7afa01da94b'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.831166Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xff1efcd78a4facacdef78a88059087754244621425c2c11d1e9c5938a4fcc9c2'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.836759Z","data":{"number":2,"place":[2],"id":"a89e8360-f54c-429f-a2cb-fba3bc68b062","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7d44a3aefbf83d76b5164baec57a59a18ee688418cbcbbd62c609513aa31c9d'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.836759Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x32cc0d9fe1578b822fc9827ed99275c0d232ef9167bf1f12e5f7833082200739'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.842790Z","data":{"number":3,"place":[3],"id":"b7b6339a-729d-4dc0-a159-e707505d0254","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x293650ab0b8803d060408a5d0ee1e871e7eb8422bec1f7dd76b95cee887401f8'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.842790Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xbd2374615e87d1c6bd33ccf0383e1daf65e18095987c11073854818374f789ee'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.849088Z","data":{"number":4,"place":[4],"id":"6f45c250-6429-4b24-99c8-a3eaa8bd432c","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c0c8d46c8281710de8b4a2c4240365052a27ffb30766bbee114b82fc483db48'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.849088Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7f1aee65d183722634c224769a53fe0d2a9dbe7b148513f050805d5125b0fa01'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.854363Z","data":{"number":5,"place":[5],"id":"41028dc1-9388-444a-a428-922ce756acb4","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb95fd7edad2a9e3a439acd55b00af797915daba3568374969840244a9ca16d9'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.854363Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xbe44cad93ff6f1b9519d3456f473ca6ca99ffcdf94ce0adf8e453994aba2fe93'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:38:48.854363Z","data":{"character":"5.1","sheet":true}}', '\x3c0f6a2e607063e71618b8bcf8f4d9bd4aac9f23ff8fd32bf860783f74fdfd24'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.860926Z","data":{"number":6,"place":[6],"id":"e8722030-dafd-47df-8084-e6d02764fb7a","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa40ad44b14cae2a4258f1d1e7fc128f06ddc96be378036f758077168269d7c18'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:38:48.860926Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4278fe1667fe92942ec130488de06216059a06213e9747e30f189dafafb82fe5'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.866156Z","data":{"number":7,"place":[7],"id":"92e9452b-c4d4-48a6-8748-8128b62a31f5","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53c4c8f06e078efc24242874c6e33397149b55d61d4a6e2103966af9d523232f'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-29T17:38:48.866156Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x1c793c4c8d3f7c90f8a52a62e42ccae04a0dfec073b77984f4711ebb1dee981e'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.872083Z","data":{"number":8,"place":[8],"id":"ee8cf94b-e517-4441-87ed-1505afc614dc","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf453b4dddad824b49820059c251b8e1ad322d965d5566bbfbdfc40fb8c31dad1'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:38:48.872083Z","data":{"opposition":"margin"}}', '\xabe0e869ed18ad3b047142d341dea60f8aa9211bb1362ee9ddcfd73ef0667864'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.872902Z","data":{"number":9,"place":[9],"id":"745e03fa-3fcb-4b8b-b334-1ea0cc7aa403","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x194c4c263b7ad4546fe95213143fa007e0cab1251116fdad92a2e1c2d50ed11a'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.872902Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x272b32b648ef220e535e14b2a6ad1e846dce998837d97669d03354d1e56bf2ee'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-29T17:38:48.872902Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x02c871b282edf4687d7161f5a00f887ffe7795e5748666d25885eb016aee35a2'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.896247Z","data":{"number":10,"place":[10],"id":"ca48acd4-0908-402f-8676-2fa73cd722e8","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff778bba088052079a25b2b21c5de2556502ffb139aa445a815332ba2f8d01d2'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-29T17:38:48.896247Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xd0bc933227ff9a609c759e51b922bb2d524c0b15aab736de6e94e5265bad6998'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.897579Z","data":{"number":11,"place":[11],"id":"654a8e71-287c-4a8f-b879-92c33b978706","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5eed3c090f65482cc4f30d32553c9a68438a95e1356fe953778a4a286e438df'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:38:48.897579Z","data":{"opposition":"margin"}}', '\x8922785decc33bea7d3964ebe69c2666af8f9872760b77afcf3cd2818bb2dcb9'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.898350Z","data":{"number":12,"place":[12],"id":"205ece1b-bb3d-43a4-a9c0-a8bb6528962b","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed48053f58f16f504a23ca2f2e40c98b4e4a85a659780d69af85555f67553f68'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 27, 'story.session-started', '{"version":2,"at":"2026-12-29T17:38:48.898350Z","data":{"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xa73cf3109bf07701187f5211a3584897b2066d45a07eeab92101540eea463952'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.900823Z","data":{"number":13,"place":[13],"id":"db6c9b5f-34c2-4d9d-b865-3010f3c01f7d","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7637e1d965837432243a2f4f3115c8bd5065e12dbb30d1ae821d78fe8f4be57b'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.900823Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb077d953ae5082fdd0be47816ef2e5792842b13ded13433697e340e190f2475a'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.901977Z","data":{"number":14,"place":[14],"id":"e7228a42-725d-4e4e-82e4-7c4a8d31ec29","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c37fce43d6c1e622c7879ac36a41b80657e42cd80e6e7517907be09e578a9ee'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.901977Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x2ee26f994659dc81cd783efff8a154f583d6b0a45aa6aa06587971c44039cb02'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.902919Z","data":{"number":15,"place":[15],"id":"1807514c-1a85-446d-81c0-be847eaf306e","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x34cad1a4e1033942b017d5d1b3a1d7ca61aff117321967da9289220fb8446457'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.902919Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x2cdfcf8916018778e6f389a8e2bdb61e60031404dce77594269dd561d76552c3'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.902919Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8d20d42dd2d90107f28e0b940540a75044082eab690c23272c01b024c31e1f04'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:38:48.902919Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xa8f72ec53a89e4952a591f9a879cdd2c4629c5b8e7022c34bacce11f9d0225c1'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.904160Z","data":{"number":16,"place":[16],"id":"cbce2a63-0e45-4be2-a507-c5ffdc51d951","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x598fe267637f840fb2ec24678b2068599e33c91476cd935955e7e678968a63dd'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.904160Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x1504082d19868300815ce95caac61e8a3a6599dbd228889f92e1614ee772675f'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.904160Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x1d5c8858f2ce4760cef383202fd8bcadfe1cee043a6e5ece66e3afd3de47e608'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-29T17:38:48.904160Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xfc174f0f564aa62c6b91b9f75048507a7a6ba487974266fad7371ba8e02b8906'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:38:48.904160Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x25562e3cb5a42e227a568f823e9d89e4c6f9ecf4e470b1d25c0bd47d9a24d453'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:38:48.904160Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x3d30a1bf9436355dbc939de99e4d5faede73cc0afaae445deb30a186ef5de754'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.905919Z","data":{"number":17,"place":[17],"id":"5d31cda8-86c9-4525-8a64-cd9a90d1d788","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf45f5be46af2f3f2df14946dac69c97a12da23954f73da853971cff0fb0efd5'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.905919Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf9bf691052be2f1fe7b37e0ea4d910fab04db4b623f12b837889e6e21d654b09'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.905919Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x0263e0b15542507104af6ce5be40710b7eb70cdacff2c5615d53ea15da62745f'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-29T17:38:48.905919Z","data":{"character":"1.1","outcome":"escaped"}}', '\xcbd44905566739561537165dea85b4afe59a67047fc44324391eec549f623494'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.907252Z","data":{"number":18,"place":[18],"id":"cf471040-a0e5-481d-b0fb-ca6ce60139c4","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5b2e55a64bd29f3e020dd0bd70e4b3d840b82875ff1367e6b17aeeb8764289d'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:38:48.907252Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x79e688a0b1dc65ecdfb5031e6bfb0ffa70d76b95453464968d237d4295e0faa6'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.908050Z","data":{"number":19,"place":[19],"id":"067ff4c2-6457-4a99-bb86-e66f6039229a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35c7f578ba31ec6435228398017dc84889b08ad5b39010022ab40fd5d95a22dd'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:38:48.908050Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7c3cd663d953ba3b0459d2f25fa475a3741ff40aa7570bb17eb8ce8dd97a0a23'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-29T17:38:48.908050Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x09893e6c3a350c0b7a640ad356a9f22e8d7272f13f588e9744eadf9af45c586f'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.935548Z","data":{"number":20,"place":[20],"id":"62fa7c85-d2e7-45d7-964d-c4198ed62199","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51317853569b1f4a485b253bac07bd640fffe5687d9f8f40af756fd42c91bbb1'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:38:48.935548Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x51194d14eb4477b7f86d97a4b0682bbce12fe5d7a6c9099bf85948b897883557'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.936785Z","data":{"number":21,"place":[21],"id":"beeef8eb-5bc7-4228-ad0d-9e3804ae1a2f","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0dd0b4674f465d1f863936e7b224c3fb66baef5dfa183d11b87531ce252bfd68'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 54, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:38:48.936785Z","data":{}}', '\xd9a038e1708e27e117d585aae4ceb459c5efb57206b0c150da26a9b573e48265'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.937386Z","data":{"number":22,"place":[22],"id":"3dcab999-afad-4f2c-a0a0-8228c10cd23e","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a0e9e4cfe6467236827a5d5d9b0ff9fc0576a1ce4b2d39aac1bded506ae2e9d'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 56, 'reves.restored', '{"version":1,"at":"2026-12-29T17:38:48.937386Z","data":{"character":"1.1","levels":null}}', '\x81599d71ff975993f429de2292e09a48fdeffd007a888f6455d5151e44bd36d2'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.938253Z","data":{"number":23,"place":[23],"id":"d605313f-6179-43db-851e-01f92048197b","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3af67cd031e3f42917b436298bc31d3268cd993f7a54a52e348eae738f2e5db'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.938253Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe1fe583540cca5bc42e6dbbecbc70a87b83743b3208e61ad11288a22fde37d84'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 59, 'reves.power-used', '{"version":1,"at":"2026-12-29T17:38:48.938253Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x3fa6609c3add6bc5ca3471425b9266ee4833740d76d91b93c3a97a9cc63250db'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.939618Z","data":{"number":24,"place":[24],"id":"ee005ea4-00c6-425d-a845-29d306f81d14","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9d78a920e514dde6df3326bbd4c6367686c7e1618487874e1ba872dee0e7a5a4'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:38:48.939618Z","data":{"minutes":360,"rounds":0}}', '\x1c553a26dd12efbd716ca98d77e19f7ed341957cf61a764706bf485ac527bea5'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.940193Z","data":{"number":25,"place":[25],"id":"ab410763-671f-4ebc-8ec5-006b7ba82ea4","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7736493c6760026d2463d9446e5bf060d2088f3ff0a4732ac6b0c857568e047'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.940901Z","data":{"number":26,"place":[26],"id":"8fe54b22-c769-4921-b54d-090aa8156a14","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f9829ca040fd99498fe3f17cd392e891e936068544fea20c82d97e60752dbba'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.940901Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x55f228660919d75147f1a900dea6f6af926b55f82adac9932d9c9989e043dc99'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.940901Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x877645eb61b281658046d7fd9a13ae5e640f9b3f2724c940335a3a1ec59dabb1'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:38:48.940901Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xe0cdc454b25a036351386ec07f80566d68f8201f64cf7127a8f7a06418027d27'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-29T17:38:48.940901Z","data":{"character":"6.1","steps":1,"open":true}}', '\xbd029c0fa933cf41ca8ea241ed8d307f76a1cc70d5ba1764324175a644658367'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.942368Z","data":{"number":27,"place":[27],"id":"3284eda7-5d81-4e91-8fd0-44491203f189","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3cd4d4448b0c9551effd923a045299a0b0f1abfb77da06ddd0cf15ea886b282'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:38:48.942368Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xb0a7e005d3eea9faed44e3d8c333fbb469400541eb5744c05db86735eda337a5'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.942986Z","data":{"number":28,"place":[28],"id":"7462de83-68c4-468b-821f-c638f8868e95","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77c2071ac8da5425b1cb82ce32f75974740f7d45a2c7a83382ef76ab8248c07b'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-29T17:38:48.942986Z","data":{"character":"5.1"}}', '\x4f1cce655d14d4b2391ac60da59ae295e6c2cdb3ffa7c93bd241c5deacd1b319'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.943386Z","data":{"number":29,"place":[29],"id":"de92f2f3-3f02-44ac-bc11-a1d61103d4bc","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb9c6dba11f0ecef77ab366b860c182e1423aa69065ab3335079882b674fd3bb9'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:38:48.943386Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xe2b4cb59173161894df4fc8ae7bdc8cf3ae2c7ad23bf7a5972ea5ab30f323757'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 75, 'reves.restored', '{"version":1,"at":"2026-12-29T17:38:48.943386Z","data":{"character":"5.1","levels":1}}', '\xcd32a1abe90f4785d12e1e462fbbf4d17514140d883fa5b354765bd7c75d3d20'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:38:48.943386Z","data":{"minutes":1440,"rounds":0}}', '\x63ad7174b2cec936689f8d82ef4f513c26044fab28b8cf2d779113c016013058'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.944101Z","data":{"number":30,"place":[30],"id":"cc463d14-9697-4e2b-8794-c6d2a89f49dd","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x859fd899c8e8226c608d2ee0c3275d32b6ee494037878518a717895baa031146'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 78, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:38:48.944101Z","data":{}}', '\xf39fcf4c439167d0237d9855c473c6323db03e83694c40b2fa7a9d82bf9bd455'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:48.944401Z","data":{"number":31,"place":[31],"id":"500cad1f-367d-4a2d-b0e8-c9466dcdac2c","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd237c3c15adbe3530e9fa05097b52164405043bd432b2e595e3742da001a0acf'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:38:48.944401Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x7b4449f84a93b07f3d19acdec0f38161650953e040057630d078fc01517a4ed4'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 81, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:48.972357Z","data":{"item":"f7344a6e-254f-43ad-a548-eaf6c5055c94","title":"Spare","lines":["note secret -- Spare."]}}', '\xe0758f56dd6ce99a3677e7fb8ab96725404f149fe33bdf341a5330246e16577b'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 82, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:48.996797Z","data":{"item":"2e97c5ce-ad8e-4498-a549-6bed5f09edb5","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x63c5951ee2e4ff585563c3b4fa2fb15504b258f8fbc0fc7ce0b196348a52f829'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 83, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:38:49.021558Z","data":{"item":"29a5be06-5d39-4d1e-9d75-f7c7e735f23d","title":"Storm","lines":["note secret -- Storm."]}}', '\x7714868acfc20479bc2ff03547089f70cdb71e1216bd6f6d09c150ba4184e025'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:38:49.034178Z","data":{"item":"29a5be06-5d39-4d1e-9d75-f7c7e735f23d","rank":0}}', '\x70a3b0b1c63319b52c1d4443ca4a75b4e8e45cda657bcc97c3df5261f52a8653'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:38:49.044357Z","data":{"item":"f7344a6e-254f-43ad-a548-eaf6c5055c94"}}', '\xb8414031d42b8c70d613a0ae56174e85dcaf1b23232eb6a854ad999fe0b3d353'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:38:49.060891Z","data":{"number":32,"place":[32],"id":"5fd3c592-4062-482a-9287-f9ec9c2bdcf3","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"2e97c5ce-ad8e-4498-a549-6bed5f09edb5","held":false,"let_out":[],"shows":[]}}', '\x2b3b9c4a18fc8795f94827e75d1a46b76067f8af360048eaa74d046f7d5fb4e6'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 87, 'story.note-written', '{"version":1,"at":"2026-12-29T17:38:49.060891Z","data":{"speaker":""}}', '\x8007ad9df0e01914dcb0266ca300d200d15c8c0940d9baf9704aa5f7435dc6d2'),
	('2878c808-748f-40b4-b1e3-ee00c75c9820', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:38:49.067483Z","data":{"name":"reves"}}', '\xfe1ab6bd2c48623ff5b7afb2791cea86a07ed27518d784dadae5af433d328487');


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


