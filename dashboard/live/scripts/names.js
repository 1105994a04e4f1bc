// Names as they are typed: the list under a picker or after “@”. web/names.py answers.

const SUGGEST_MS = 80;
const BOXES_OF_WORDS = "textarea, input[name=note], input[name=line], input[name=title]";
const AFTER_AT = /(?:^|[^\p{L}\p{N}])@((?:[^\s@][^@\n]{0,59})?)$/u;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const newLore = (formKey) => stored(`lore.${formKey}`, []);

class Names {
  constructor(live) {
    this.live = live;
    const { root } = live;
    root.addEventListener("input", ({ target }) => (this.suggest(target), this.recall(target)));
    root.addEventListener("click", ({ target }) => this.suggest(target));
    root.addEventListener("keydown", (event) => this.key(event), true);
    root.addEventListener("focusout", () => this.close());
    root.addEventListener("submit", () => this.close());
  }

  // Without a connection there is no answer, and the name can still be typed in full.
  async ask(question) {
    const query = new URLSearchParams({ c: this.live.data.campaign, lang: document.documentElement.lang });
    try {
      const answer = await fetch(`/names?${query}`, { method: "POST", body: JSON.stringify(question), signal: AbortSignal.timeout(3000) });
      return answer.ok ? await answer.json() : null;
    } catch {
      return null;
    }
  }

  // The part of a field that a name would replace.
  wanted(field) {
    if (!this.live.data.campaign || !field.form) return null;
    if (field.dataset.picks) return { field, start: 0, end: field.value.length, typed: field.value, ...JSON.parse(field.dataset.picks) };
    if (!field.matches(BOXES_OF_WORDS)) return null;
    const end = field.selectionStart;
    const typed = AFTER_AT.exec(field.value.slice(Math.max(0, end - 80), end))?.[1];
    return typed === undefined ? null : { field, start: end - typed.length - 1, end, typed };
  }

  suggest(field) {
    const wanted = !this.picking && this.wanted(field);
    if (!wanted) this.dismissed = null;
    if (!wanted || (!wanted.verb && wanted.start === this.dismissed)) return this.close();
    clearTimeout(this.timer);
    this.waitingFor = wanted;
    this.timer = setTimeout(async () => {
      const answer = await this.ask({ typed: wanted.typed, verb: wanted.verb, param: wanted.param });
      if (this.waitingFor !== wanted) return;
      const enter = this.enterWaits;
      this.close();
      if (answer && field.isConnected) this.open(wanted, answer);
      if (enter) field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    }, SUGGEST_MS);
  }

  open(wanted, answer) {
    const { field, typed } = wanted;
    const option = (onclick, ...content) => element("div", { role: "option", onclick }, ...content);
    const prepared = (wanted.prepared ?? []).filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
    const offers = [...answer.names, ...prepared.filter((name) => !answer.names.some((offer) => offer.name === name)).map((name) => ({ name }))];
    const rows = offers.map((offer) => option(() => this.pick(wanted, offer), offer.name, element("small", {}, offer.about ?? "")));
    const exists = offers.some((offer) => offer.name.localeCompare(answer.new.name, undefined, { sensitivity: "base" }) === 0);
    if (wanted.verb && !rows.length) rows.push(element("p", {}, answer.labels.none));
    if (!wanted.verb && answer.new.name && !exists) {
      const kinds = Object.entries(answer.kinds).map(([kind, label]) => option(() => this.make(wanted, answer.new, kind), label));
      rows.push(element("div", { className: "new" }, element("p", {}, `${answer.labels.new} `, element("b", {}, answer.new.name)), ...kinds));
    }
    if (!rows.length) return;
    // The field keeps the focus, and a phone its keyboard.
    this.list = element("div", { className: "names", role: "listbox", onmousedown: (event) => event.preventDefault() }, ...rows);
    this.live.root.after(this.list);
    this.shown = wanted;
    this.highlight(offers.length && !(wanted.verb && (exists || !typed)) ? 0 : -1);
    this.place();
  }

  // Under its field, or above it where there is more room. It follows the field as the page scrolls.
  place() {
    const { list, shown } = this;
    if (!list) return;
    if (!shown.field.isConnected) return this.close();
    const box = shown.field.getBoundingClientRect();
    const below = visualViewport.offsetTop + visualViewport.height - box.bottom;
    const above = box.top - visualViewport.offsetTop;
    const under = below >= Math.min(list.scrollHeight + 8, above);
    list.style.maxHeight = `${(under ? below : above) - 6}px`;
    list.style.left = `${Math.max(4, Math.min(box.left, innerWidth - list.offsetWidth - 4))}px`;
    list.style.top = `${under ? box.bottom + 2 : box.top - list.offsetHeight - 2}px`;
    requestAnimationFrame(() => this.list === list && this.place());
  }

  close() {
    clearTimeout(this.timer);
    this.list?.remove();
    this.list = this.waitingFor = this.enterWaits = null;
  }

  get options() {
    return [...this.list.querySelectorAll("[role=option]")];
  }

  highlight(at) {
    this.at = at;
    this.options.forEach((option, rank) => option.setAttribute("aria-selected", rank === at));
    this.options[at]?.scrollIntoView({ block: "nearest" });
  }

  key(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter" && this.waitingFor && !this.waitingFor.verb) this.enterWaits = true; // Not to record “@Bou”.
    else if (!this.list) return step === 1 && event.target.dataset.picks && this.suggest(event.target);
    else if (event.key === "Escape") {
      this.dismissed = this.shown.start;
      this.close();
    } else if (step) this.highlight((Math.max(this.at, -step) + step + this.options.length) % this.options.length);
    else if (["Enter", "Tab"].includes(event.key) && this.options[this.at] && !this.waitingFor) this.options[this.at].click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  pick(shown, offer) {
    const { field, start, end, verb } = this.wanted(shown.field) ?? shown;
    const inNotation = field.name === "line" && !field.value.slice(0, start).includes("--");
    field.setRangeText(verb ? offer.name : inNotation ? offer.quoted : offer.mention, start, end, "end");
    this.picking = true;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    this.picking = false;
  }

  // New lore goes with the entry that names it, and the server says whether it is hidden.
  make(wanted, offer, kind) {
    const { key } = wanted.field.form.dataset;
    this.pick(wanted, offer);
    store(`lore.${key}`, [...newLore(key).filter(([name]) => name !== offer.name), [offer.name, kind]]);
  }

  // Once an entry is recorded, its lore is no longer new.
  forget({ form, lore }) {
    if (lore?.length) store(`lore.${form}`, newLore(form).filter(([name]) => !lore.some(([made]) => made === name)));
  }

  // Describing replaces a text, so the form starts from the present one. What the GM has typed is left alone.
  recall({ form, name }) {
    const asked = form && valuesOf(form);
    if (asked?.verb?.[0] !== "describe" || asked.corrects || !["who", "secret"].includes(name)) return;
    const box = form.elements.note;
    const put = (text) => {
      box.value = box.recalled = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    if (box.value && box.value === box.recalled) put("");
    clearTimeout(this.recalling);
    const timer = (this.recalling = setTimeout(async () => {
      const answer = asked.who?.[0] && (await this.ask({ described: asked.who[0], secret: Boolean(asked.secret) }));
      if (answer?.text && timer === this.recalling && !box.value) put(answer.text);
    }, SUGGEST_MS));
  }
}
