// The replay player. It needs no library and no server of its own: `new ReplayPlayer(element, host)`, then `open`.
//
// The host gives `load(session, { known })` and `loadFight(number)`, which return a reel or a promise of one. It may
// give `moved(view)`, called at each step, and `tools(step, view)`, which returns elements to put under the caption.
// A view says what is on screen: { session, fight, step, action, pace, known }. docs/replay.md has the details.

const PACES = ["highlights", "sessions", "actions"];
const SPEEDS = [1, 2, 4, 0.5];
const PREVIOUSLY_MS = 60000;
const SWIPE_PX = 50;
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play", f: "full" };

class ReplayPlayer {
  constructor(element, host) {
    Object.assign(this, { host, pace: "actions", speed: 1, known: false, fight: null, playing: false, turn: 0 });
    this.root = element.appendChild(h("div.player"));
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("keydown", (event) => this.key(event), { signal });
    document.addEventListener("fullscreenchange", () => this.root.classList.toggle("rp-full", document.fullscreenElement === this.root), { signal });
    // A button that was clicked gives up the focus, so that Space plays. One reached by Tab keeps it.
    this.root.addEventListener("click", (event) => event.detail && event.target.closest("button, label") && document.activeElement.blur());
  }

  // Starts, or starts again with a newer outline. An outline with `fight` plays that fight alone, and one with
  // `secrets` is the GM's version.
  open(outline, view) {
    Object.assign(this, { outline, words: outline.words, loading: new Map(), loaded: new Map() });
    this.fight = outline.fight ?? this.fight;
    portraits = outline.portraits ?? {};
    this.build();
    return this.show(view);
  }

  close() {
    this.turn++;
    clearTimeout(this.timer);
    this.listening.abort();
    this.root.remove();
  }

  // What is played

  chaptersOf(fight) {
    return fight ? [{ fight }] : this.outline.chapters;
  }

  nameOf(chapter, known = this.known) {
    return chapter.fight ? `fight ${chapter.fight}` : `${chapter.session} ${known}`;
  }

  reelOf(chapter, known = this.known) {
    const [name, { loading, loaded, host }] = [this.nameOf(chapter, known), this];
    const load = async () => (chapter.fight ? host.loadFight(chapter.fight) : host.load(chapter.session, { known }));
    const keep = (reel) => loaded.set(name, reel).get(name);
    const forget = (error) => (loading.delete(name), Promise.reject(error));
    if (!loading.has(name)) loading.set(name, load().then(keep, forget));
    return loading.get(name);
  }

  // The steps of a reel at which the present pace stops.
  stops(reel) {
    const wanted = {
      highlights: (step) => step.reason || step.kind === "title",
      sessions: (step) => step.kind === "closing",
      actions: (step) => (step.fight ? step.opens || step.grave : !step.silent),
    }[this.pace];
    return reel.steps.flatMap((step, index) => (this.fight || this.known || wanted(step) ? [index] : []));
  }

  // A secret step takes the players' number of the last open one, so that a link says nothing of it.
  get view() {
    const { steps } = this.reel;
    const step = steps[this.index];
    const open = steps.slice(0, this.index + 1).reverse().find((one) => one.step);
    const { pace, known, fight } = this;
    const session = fight ? this.reel.session : this.outline.chapters[this.chapter].session;
    return { session, fight, pace, known, step: step.kind === "closing" ? "end" : open?.step, action: step.action };
  }

  show(view) {
    const fight = this.outline.fight ?? view.fight ?? null;
    if (PACES.includes(view.pace)) this.pace = view.pace;
    const chapter = fight ? 0 : Math.max(0, this.outline.chapters.findIndex((one) => one.session === view.session));
    const find = ({ steps }) => {
      const tests = [(s) => view.opens && s.opens?.number === view.opens, (s) => view.action && s.action === view.action, (s) => view.step && s.step === view.step];
      const following = (view.earlier ?? []).map((action) => steps.findIndex((s) => s.action === action) + 1).find(Boolean) ?? 0;
      const found = tests.map((test) => steps.findIndex(test)).find((index) => index >= 0);
      return Math.min(view.step === "end" ? Infinity : (found ?? following), steps.length - 1);
    };
    return this.go(chapter, find, { fight, known: Boolean(view.known) });
  }

  // Loads a chapter if need be, and shows the step that `choose` picks. Of moves that overlap, the last one wins.
  async go(chapter, choose, { fight, known } = this) {
    const [turn, chapters] = [++this.turn, this.chaptersOf(fight)];
    clearTimeout(this.timer);
    this.root.setAttribute("aria-busy", "true");
    const reel = await this.reelOf(chapters[chapter], known).catch(() => null);
    if (turn !== this.turn) return;
    this.root.removeAttribute("aria-busy");
    this.parts.failure.hidden = Boolean(reel);
    this.retry = () => this.go(chapter, choose, { fight, known });
    this.parts.known.checked = reel ? known : this.known;
    this.root.querySelector(".rp-loading")?.remove();
    if (!reel) return this.pause();
    Object.assign(this, { reel, chapter, fight, known });
    this.index = choose(reel);
    this.draw();
    this.host.moved?.(this.view);
    if (this.playing) this.timer = setTimeout(() => this.advance(1), this.duration());
    if (chapters[chapter + 1] && !known) this.reelOf(chapters[chapter + 1]).catch(() => {});
  }

  // Long enough to read the words and watch the dice land.
  duration() {
    const step = this.reel.steps[this.index];
    const letters = [step.text, step.note, ...(step.lines ?? []), ...(step.best ?? []).map((one) => one.text)].join("").length;
    const reading = Math.min(1300 + letters * 35, step.best ? 16000 : 9000) + (step.rolls ? 700 : 0) + (step.grave ? 2000 : 0);
    return (this.previously ? Math.min(PREVIOUSLY_MS / this.stops(this.reel).length, 9000) : reading) / this.speed;
  }

  advance(way) {
    const ordered = (reel) => (way > 0 ? this.stops(reel) : this.stops(reel).reverse());
    const index = ordered(this.reel).find((one) => (one - this.index) * way > 0);
    if (index !== undefined) return this.go(this.chapter, () => index);
    if (this.chaptersOf(this.fight)[this.chapter + way] && !this.previously) return this.go(this.chapter + way, (reel) => ordered(reel)[0]);
    this.pause();
    if (way > 0) this.go(this.chapter, (reel) => reel.steps.length - 1);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = this.previously = false;
    this.drawControls();
  }

  move(how) {
    if (how === "full") return this.toggleFullScreen();
    if (!this.reel) return;
    const [wasPlaying, last] = [this.playing, this.chaptersOf(this.fight).length - 1];
    this.pause();
    if (how === "first") this.go(0, () => 0);
    else if (how === "last") this.go(last, (reel) => reel.steps.length - 1);
    else if (how !== "play") this.advance(how === "next" ? 1 : -1);
    else if (!wasPlaying) {
      this.playing = true;
      if (this.chapter === last && this.index === this.reel.steps.length - 1) this.go(0, () => 0);
      else this.advance(1);
    }
  }

  jump(view) {
    this.pause();
    return this.show({ known: this.known, ...view });
  }

  // A mistake and its amendment are each in one telling only. Both follow the nearest earlier action that the two share.
  switchTo(known) {
    const earlier = this.reel.steps.slice(0, this.index).flatMap((step) => step.action ?? []).reverse();
    return this.jump({ ...this.view, known, earlier });
  }

  scrub(value) {
    const chapter = Math.min(Math.floor(value), this.chaptersOf(this.fight).length - 1);
    const distance = (reel, index) => Math.abs(chapter + along(reel, index) - value);
    this.pause();
    this.go(chapter, (reel) => this.stops(reel).sort((a, b) => distance(reel, a) - distance(reel, b))[0]);
  }

  playPreviously() {
    this.pause();
    this.playing = this.previously = true;
    this.show({ session: this.outline.previously, pace: "highlights" });
  }

  // An iPhone has no full screen for pages: there the player only fills the window.
  toggleFullScreen() {
    const full = this.root.classList.toggle("rp-full");
    if (full) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  key(event) {
    const how = KEYS[event.key];
    const taken = event.target.closest?.(`select, textarea, input:not([type=range], [type=checkbox])${how === "play" ? ", button, summary, [type=checkbox]" : ""}`);
    if (event.key === "Escape") this.root.classList.remove("rp-full");
    if (!how || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.move(how);
  }

  swipe({ changedTouches: [{ clientX, clientY }] }) {
    const [across, down] = [clientX - this.touch.clientX, clientY - this.touch.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) this.move(across < 0 ? "next" : "back");
  }

  // What is drawn

  build() {
    const { words } = this;
    const button = (how, name = "button") => h(name, { "aria-label": words[how], title: words[how], onclick: () => this.move(how) }, icon(how));
    const pace = (one) => h("button", { onclick: () => ((this.pace = one), this.jump({ ...this.view, pace: one })) }, words[one]);
    const faster = () => ((this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]), this.drawControls());
    const parts = (this.parts = {
      title: h("p.heading"),
      leave: h("button", { onclick: () => this.jump({ session: this.reel.session, opens: this.fight }) }, words.leave),
      previously: h("button", { onclick: () => this.playPreviously() }, words.previously),
      known: h("input", { type: "checkbox", role: "switch", onchange: ({ target }) => this.switchTo(target.checked) }),
      warning: h("p.notice", null, words.uncorrected),
      failure: h("p.notice", { role: "alert", hidden: true }, words.failed, " ", h("button", { onclick: () => this.retry() }, words.retry)),
      stage: h("div.stage", { ontouchstart: (event) => (this.touch = event.changedTouches[0]), ontouchend: (event) => this.swipe(event) }, h("p.loading", null, words.loading)),
      legend: h("small.legend"),
      curves: h("div.curves"),
      chapters: h("div.chapters"),
      scrubber: h("input.scrubber", { type: "range", min: 0, value: 0, step: "any", "aria-label": words.timeline, oninput: ({ target }) => this.scrub(+target.value) }),
      paces: h("div.paces", { role: "group", "aria-label": words.pace }, PACES.map(pace)),
      play: button("play", "button.primary"),
      speed: h("button", { title: words.speed, onclick: faster }),
      tools: h("div.tools"),
    });
    parts.switch = h("label.switch", null, parts.known, words.known);
    this.root.replaceChildren(
      h("header.top", null, parts.title, parts.leave, parts.previously, parts.switch),
      h("p.notice.secrets", { role: "status", hidden: !this.outline.secrets }, words.secretsShown),
      parts.warning,
      parts.failure,
      parts.stage,
      h("div.timeline", null, parts.legend, parts.curves, parts.scrubber, parts.chapters),
      h(
        "div.controls",
        null,
        parts.paces,
        h("div.moves", null, parts.speed, button("first"), button("back"), parts.play, button("next"), button("last"), button("full")),
        parts.tools,
      ),
    );
    this.drawControls();
  }

  drawControls() {
    const { parts, words } = this;
    const label = this.playing ? "pause" : "play";
    parts.play.replaceChildren(icon(label));
    parts.play.title = words[label];
    parts.play.setAttribute("aria-label", words[label]);
    parts.speed.textContent = `×${this.speed === 0.5 ? "½" : this.speed}`;
    parts.stage.setAttribute("aria-live", this.playing ? "off" : "polite");
    [...parts.paces.children].forEach((one, at) => one.setAttribute("aria-pressed", PACES[at] === this.pace));
    parts.warning.hidden = !this.known || Boolean(this.fight);
    parts.paces.hidden = this.known || Boolean(this.fight);
    parts.leave.hidden = !this.fight || Boolean(this.outline.fight);
    parts.switch.hidden = Boolean(this.fight) || !this.outline.secrets;
    parts.previously.hidden = Boolean(this.fight) || !this.outline.previously;
  }

  draw() {
    const { parts, words, reel, index, chapter } = this;
    const [step, chapters] = [reel.steps[index], this.chaptersOf(this.fight)];
    const reels = (one) => this.loaded.get(this.nameOf(one));
    const watch = () => this.jump({ fight: step.fight, action: step.opens ? null : step.action });
    const caption = (sheets) =>
      step.opens && !(step.reason && this.pace === "highlights")
        ? fightCaption(step, words, watch)
        : drawCaption(reel, step, sheets, words, step.fight && h("button", { onclick: watch }, words.watch));
    this.root.classList.toggle("rp-fight", Boolean(this.fight));
    parts.title.textContent = reel.title;
    parts.stage.replaceChildren(...drawStage(reel, index, words, caption));
    fit(parts.stage.querySelector(".rp-caption"));
    for (const cast of parts.stage.querySelectorAll(".rp-cast")) {
      const sheet = cast.querySelector(".rp-target") ?? cast.querySelector(".rp-changed, .rp-attacker");
      if (sheet) cast.scrollTo(sheet.offsetLeft + sheet.offsetWidth + 8 - cast.clientWidth, sheet.offsetTop + sheet.offsetHeight + 8 - cast.clientHeight);
    }
    parts.legend.textContent = reel.legend ?? "";
    parts.curves.replaceChildren(...drawCurves(this.known && !this.fight ? [] : curves(chapters, reels, chapter, index), chapters.length));
    const visit = (at, mark) => this.jump({ session: chapters[at].session, action: mark.action, opens: mark.fight, known: false });
    parts.chapters.replaceChildren(...drawChapters(chapters, reels, visit));
    Object.assign(parts.scrubber, { max: chapters.length, value: chapter + along(reel, index) });
    parts.scrubber.setAttribute("aria-valuetext", `${reel.title}, ${index + 1}/${reel.steps.length}`);
    parts.tools.replaceChildren(...(this.host.tools?.(step, this.view) ?? []).filter(Boolean));
    this.drawControls();
  }
}
