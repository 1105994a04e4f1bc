// Hosts the replay player in the dashboard: fetches its reels, keeps its step in the address, and adds the tools.

const ADDRESS_MS = 200;
const FETCH_MS = 30000;
const LAST_VIEW = "hubris.replay";

function viewOf(query) {
  const number = (name) => Number(query[name]) || undefined;
  const step = query.step === "end" ? "end" : number("step");
  return { session: number("session"), fight: number("fight"), step, action: step ? undefined : number("action"), pace: query.pace, known: query.known === "1" };
}

// A copied address holds the players' number for the step, and so nothing of a secret one.
function queryOf({ session, fight, step, pace, known }, { fight: alone, secrets }) {
  const story = alone ? {} : { session, pace: pace !== "actions" && pace, known: known && 1 };
  return { fight, step, ...story, secrets: secrets && 1, action: null, at: null, previously: null };
}

class DashboardHost {
  constructor(element, data) {
    Object.assign(this, { data, path: location.pathname, listening: new AbortController() });
    this.player = new ReplayPlayer(element, this);
    const { signal } = this.listening;
    addEventListener("popstate", (event) => event.isTrusted && this.isHere() && this.player.jump(viewOf(Object.fromEntries(new URLSearchParams(location.search)))), { signal });
    document.addEventListener("click", ({ target }) => this.seek(target.closest("[data-seek]")), { signal });
    const latest = data.query.previously && { session: data.outline.previously };
    const opened = this.player.open(data.outline, { ...viewOf(data.query), ...this.secretStep(data.query), ...data.start, ...latest });
    if (latest) opened.then(() => this.player.reel && !signal.aborted && this.player.playPreviously());
  }

  // After a reload, the GM is back on the very step, even one that the address can't name.
  secretStep(query) {
    const last = JSON.parse(sessionStorage.getItem(LAST_VIEW));
    const asked = viewOf(query);
    const same = last?.search === location.search && last.step === asked.step && !asked.action;
    return same ? { action: last.action } : {};
  }

  update(data) {
    const stale = data.revision !== this.data.revision || data.language !== this.data.language;
    this.data = data;
    if (stale) this.player.open(data.outline, this.player.reel ? this.player.view : { ...viewOf(data.query), ...data.start });
    else if (this.player.reel) this.moved(this.player.view);
  }

  url(path, asked) {
    return `/${path}?${new URLSearchParams(Object.entries({ ...this.data.kept, ...asked }).filter(([, value]) => value))}`;
  }

  async fetch(path) {
    const answer = await fetch(this.url(path, { lang: this.data.language, secrets: this.data.outline.secrets && 1 }), { signal: AbortSignal.timeout(FETCH_MS) });
    if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
    return answer.json();
  }

  load(session, { known }) {
    return this.fetch(`reel/${known ? "known" : "session"}/${session}`);
  }

  loadFight(number) {
    return this.fetch(`reel/fight/${number}`);
  }

  isHere() {
    const { fight } = this.data.outline;
    return location.pathname === this.path && (!fight || new URLSearchParams(location.search).get("fight") === String(fight));
  }

  // Safari refuses to change the address as often as a scrubber moves.
  moved(view) {
    clearTimeout(this.addressing);
    this.addressing = setTimeout(() => {
      if (!this.isHere()) return;
      const url = new URL(location);
      for (const [name, value] of Object.entries(queryOf(view, this.data.outline))) value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
      history.replaceState(history.state, "", url);
      sessionStorage.setItem(LAST_VIEW, JSON.stringify({ search: url.search, step: view.step, action: view.action }));
    }, ADDRESS_MS);
  }

  seek(button) {
    if (!button) return;
    this.player.jump({ action: +button.dataset.seek });
    this.player.root.scrollIntoView({ block: "nearest" });
  }

  // The bridge acts only on clicks within its own HTML, so a tool's click is made again there.
  relay(attributes) {
    this.player.pause();
    const link = document.querySelector(".st-key-relay .live").appendChild(h("a", attributes));
    link.click();
    link.remove();
  }

  tools(step, view) {
    const { words, fight: alone, secrets } = this.data.outline;
    const tool = (label, attributes) => h("button", { onclick: () => this.relay(attributes) }, label);
    const leaving = (label, attributes) => {
      const button = tool(label, attributes);
      button.addEventListener("click", () => this.player.root.classList.contains("rp-full") && this.player.toggleFullScreen());
      return button;
    };
    const whatIf = { fight: String(view.fight), step: view.step ? String(view.step) : null, secrets: secrets ? "1" : null, imagine: step.whatIf, whatif: null, change: null, dice: null };
    const verb = step.starred ? "unstar" : "star";
    const other = queryOf({ ...view, known: false }, { fight: alone, secrets: !secrets });
    const version = this.data.gm && leaving(secrets ? words.hideSecrets : words.showSecrets, { href: this.url(this.path.slice(1), other) });
    if (!step.action) return [version];
    // The players' version goes by their numbers, and the GM's log by the GM's.
    const action = this.player.reel.own?.[step.action] ?? step.action;
    return [
      version,
      this.data.gm && !view.fight && !view.known && tool(words[verb], { "data-line": `${verb} ${action}` }),
      step.whatIf && leaving(words.whatIf, alone ? { "data-ask": JSON.stringify(whatIf) } : { href: this.url("fights", whatIf) }),
      leaving(words.log, { href: this.url("log", { entry: action }) }),
    ];
  }

  close() {
    clearTimeout(this.addressing);
    this.listening.abort();
    this.player.close();
  }
}

export default function ({ parentElement, data }) {
  const subject = ({ kept, gm, outline }) => `${kept.c} ${gm} ${outline.fight} ${outline.secrets}`;
  const close = () => {
    parentElement.replay?.close();
    parentElement.replay = null;
  };
  if (parentElement.replay && subject(parentElement.replay.data) !== subject(data)) close();
  if (parentElement.replay) parentElement.replay.update(data);
  else parentElement.replay = new DashboardHost(parentElement, data);
  return close;
}
