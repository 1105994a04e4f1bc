// The browser's half of bridge.py. It acts on the attributes of attrs.py, and sends the messages of messages.py.

const DOUBLE_CLICK_MS = 700;
const DOUBLE_SUBMIT_MS = 1000;
const RESEND_MS = 1500;
const PULSE_MS = 700;
const UNTAKEN_MS = 700;

function copy(button) {
  const area = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
  area.style.cssText = "position:fixed;opacity:0";
  document.body.append(area);
  area.select();
  button.classList.toggle("copied", document.execCommand("copy"));
  area.remove();
}

function hideDismissed(root) {
  for (const offer of root.querySelectorAll("[data-dismissible]")) {
    if (localStorage.getItem(`dismissed.${offer.dataset.dismissible}`)) offer.style.display = "none";
  }
}

class Live {
  constructor(parent) {
    this.root = parent.appendChild(Object.assign(document.createElement("div"), { className: "live" }));
    this.forms = new WeakSet();
    this.last = {};
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("submit", (event) => this.submit(event));
    this.root.addEventListener("input", (event) => this.edit(event.target));
    this.root.addEventListener("keydown", keyInForm);
    this.root.addEventListener("focusin", ({ target }) => target.form && target.name && (this.field = target));
    this.names = new Names(this);
    this.isBrowsed = chooseOnEnter(this.root);
    const onKey = (event) => (this.root.isConnected ? shortcut(this.root, event) : removeEventListener("keydown", onKey));
    addEventListener("keydown", onKey);
    const timer = setInterval(() => (this.root.isConnected ? this.tick() : clearInterval(timer)), PULSE_MS);
  }

  get outbox() {
    return this.data.campaign ? stored(`outbox.${this.data.campaign}`, []) : [];
  }

  set outbox(writes) {
    store(`outbox.${this.data.campaign}`, writes);
    this.root.classList.toggle("sending", writes.length > 0);
    showWaiting(this.root, writes);
  }

  render(data, send) {
    const fromServer = data !== this.data;
    Object.assign(this, { data, send });
    const drafted = this.root.querySelector("form[data-drafts]");
    const before = snapshot(drafted);
    // A form that the GM has switched to stays until the server shows it too.
    let swapped = false;
    patch(this.root, data.html, (page) => (swapped = this.verb && swapForm(page, this.verb)));
    const caughtUp = this.verb && fromServer && !swapped;
    if (caughtUp) this.verb = null;
    this.root.querySelectorAll("form textarea").forEach(grow);
    if (data.language) document.documentElement.lang = data.language;
    // The server must hear of a choice that has left the form, and of an amendment that was given up.
    const givenUp = drafted && !drafted.isConnected && "once" in drafted.dataset;
    if (givenUp) dropDraft(drafted);
    let changed = givenUp || caughtUp || snapshot(drafted) !== before;
    for (const form of this.root.querySelectorAll("form[data-form]")) {
      if (this.forms.has(form)) continue;
      this.forms.add(form);
      const draft = stored(`draft.${form.dataset.key}`);
      if (draft) fill(form, draft);
      if ("focus" in form.dataset) focusFirst(form);
      if ("once" in form.dataset) form.closest("section").scrollIntoView({ block: "nearest" });
      changed ||= Boolean(draft);
    }
    if (data.campaign) this.settle(data.recorded);
    if (this.prefill() || changed) this.post();
    this.showChoices();
    hideDismissed(this.root);
    if (!this.root.querySelector("[data-slow-download]")) delete this.root.dataset.download;
    if (data.address) address.drawn(data.address);
    const list = this.root.querySelector("[data-keeps-place]");
    if (list) address.listDrawn(list !== this.list);
    this.list = list;
    const page = this.root.querySelector("[data-page]")?.dataset.page;
    if (this.page !== undefined && page !== this.page && !address.isRestoring()) scroller(this.root).scrollTop = 0;
    this.page = page;
    const sought = this.root.querySelector(".sought");
    if (sought && sought !== this.sought && !address.isRestoring()) sought.scrollIntoView({ block: "center" });
    this.sought = sought;
  }

  // A control that changes the view shows what the server has drawn, unless it is being typed in.
  showChoices() {
    for (const field of this.root.querySelectorAll("[data-asks], [data-goes]")) {
      const list = field.tagName === "SELECT";
      if (list ? this.isBrowsed(field) : field.matches(":focus")) continue;
      const drawn = list ? (field.querySelector("[selected]") ?? field.options[0])?.value : field.defaultValue;
      if (field.value !== drawn) field.value = drawn;
    }
  }

  // A refused entry comes back into its form, unless the next one is being typed there.
  settle(answers) {
    const answered = this.outbox.filter((write) => write.id in answers);
    this.outbox = this.outbox.filter((write) => !(write.id in answers));
    answered.filter((write) => answers[write.id]).forEach((write) => this.names.forget(write));
    if (answered.some((write) => !answers[write.id])) {
      requestAnimationFrame(() => this.root.querySelector(".feedback .refusal")?.scrollIntoView({ block: "nearest" }));
    }
    for (const write of answered.filter((write) => write.values && !answers[write.id])) {
      const form = [...this.root.querySelectorAll("form")].find((form) => form.dataset.key === write.form);
      if (!form || snapshot(form) !== write.left) continue;
      fill(form, write.values);
      keepDraft(form);
      form.querySelector("[data-faces], [name=line]")?.focus();
      this.post();
    }
  }

  post() {
    clearTimeout(this.drafting);
    const form = this.root.querySelector("form[data-drafts]");
    this.sentAt = Date.now();
    this.send("signal", { type: "post", campaign: this.data.campaign, writes: this.outbox, draft: form && valuesOf(form) });
  }

  // The second half of a double click lands on a cleared form, or on the button that took the first one's place.
  repeats(what, event) {
    const now = { what, x: event.clientX, y: event.clientY, at: Date.now() };
    const samePlace = now.x > 0 && Math.hypot(now.x - this.last.x, now.y - this.last.y) < 8;
    const within = event.type === "submit" ? DOUBLE_SUBMIT_MS : DOUBLE_CLICK_MS;
    const again = now.at - this.last.at < within && (samePlace || what === this.last.what);
    if (event.detail > 1 || again) return true;
    this.last = now;
    return false;
  }

  open(chosen) {
    [this.opening, this.verb] = [chosen, chosen.verb[0]];
    this.render(this.data, this.send);
    this.askForForm();
  }

  askForForm() {
    address.set({ do: this.verb }, { inPlace: true });
  }

  // Fills in the form that a button has asked for, once it is on the page.
  prefill() {
    const chosen = this.opening;
    const form = chosen && [...this.root.querySelectorAll("form")].find((form) => valuesOf(form).verb?.[0] === chosen.verb[0]);
    if (!form) return false;
    this.opening = null;
    fill(form, chosen, (field) => field.name in chosen);
    const given = editable(form).filter((field) => field.name in chosen);
    given.forEach(markChosen);
    if (chosen.who) showSheet(form);
    keepDraft(form);
    const values = valuesOf(form);
    if (given.length) editable(form).find((field) => field.type !== "checkbox" && !values[field.name]?.[0])?.focus();
    else focusFirst(form);
    if (form.querySelector("[data-long]") || form.closest(".own-page")) form.scrollIntoView({ block: "nearest" });
    return true;
  }

  write(entry) {
    this.outbox = [...this.outbox, { id: newId(), at: Date.now(), ...entry }];
    this.post();
  }

  press(button, event) {
    const { line, handler, value } = button.dataset;
    const latest = waitingIn(this.outbox).pop();
    const takesBack = "takesBack" in button.dataset && latest;
    if (!this.repeats(line ?? `${handler} ${value}`, event)) {
      if (takesBack && !(line && latest.line === line)) {
        this.outbox = withoutLatest(this.outbox);
        this.post();
      } else if (!takesBack && (line || handler)) this.write({ line, handler, value, typed: buttonInWords(button) });
    }
    // Left on the button, the focus would make the next Enter press it again.
    button.blur();
    const form = this.root.querySelector("form[data-focus]");
    if (this.field?.isConnected && matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
    else if (form) focusFirst(form);
  }

  click(event) {
    if (event.target.closest("[data-dismisses]")) {
      localStorage.setItem(`dismissed.${event.target.closest("[data-dismissible]").dataset.dismissible}`, "yes");
      return hideDismissed(this.root);
    }
    if (event.target.type === "radio" && event.target.form) markChosen(event.target); // Even if it was chosen already.
    const target = event.target.closest("[data-line], button[data-handler]:not(form *), [data-takes-back], [data-opens], [data-ask], [data-copy], [data-slow-download], a[href^='/']:not([download])");
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { line, ask, copy: text } = target.dataset;
    const { handler, opens } = target.dataset;
    if (line || handler || "takesBack" in target.dataset) this.press(target, event);
    else if (opens) this.open(JSON.parse(opens));
    else if (ask) this.choose(JSON.parse(ask), { landsOn: target.dataset.landsOn });
    else if (text) copy(target);
    else if ("slowDownload" in target.dataset) download(target, this.root);
    else this.leave(target.getAttribute("href"));
  }

  leave(href) {
    clearTimeout(this.typing);
    this.verb = null;
    address.go(href);
  }

  choose(params, options) {
    if ("do" in params) this.verb = null;
    address.set(params, options);
    setTimeout(() => this.showChoices(), UNTAKEN_MS);
  }

  submit(event) {
    event.preventDefault();
    const form = event.target;
    if (this.repeats(form, event)) return;
    const { handler, value } = { ...form.dataset, ...event.submitter?.dataset };
    const entry = { handler, value, form: form.dataset.key, values: valuesOf(form), lore: newLore(form.dataset.key), typed: inWords(form) };
    if (!("once" in form.dataset)) clear(form);
    focusFirst(form);
    this.write({ ...entry, left: snapshot(form) });
  }

  ask(field) {
    const ask = { ...JSON.parse(field.dataset.resets ?? "{}"), [field.dataset.asks]: field.value || null };
    if (field.tagName === "SELECT") return this.choose(ask);
    // A search makes one entry in the history, however many pauses it is typed with.
    const inPlace = Boolean(field.value) && new URLSearchParams(location.search).has(field.dataset.asks);
    const { pathname } = location;
    clearTimeout(this.typing);
    this.typing = setTimeout(() => location.pathname === pathname && this.choose(ask, { inPlace }), field.type === "search" ? 250 : 30);
  }

  edit(field) {
    if ("opensForm" in field.dataset) return field.value && this.open({ verb: [field.value] });
    if ("goes" in field.dataset) {
      this.leave(field.value);
      return this.showChoices(); // Entries go to the campaign on the page, until the next one is drawn.
    }
    if (field.dataset.asks) return this.ask(field);
    if (!field.form?.dataset.key) return;
    this.last = {};
    follow(field);
    if (field.form.dataset.drafts?.split(" ").includes(field.name)) {
      clearTimeout(this.drafting);
      this.drafting = setTimeout(() => this.post(), ticks(field) ? 30 : 250);
    }
  }

  async tick() {
    if (this.outbox.length && !(Date.now() - this.sentAt < RESEND_MS)) this.post();
    else if (this.verb && !this.outbox.length && !address.isAhead()) this.askForForm();
    showWaiting(this.root, this.outbox);
    if (!this.data.pulse || this.asking || document.hidden) return;
    this.asking = true;
    try {
      const answer = await fetch(this.data.pulse.url, { signal: AbortSignal.timeout(5000) });
      if (answer.status === 401) location.reload();
      else if (answer.ok && (await answer.text()) !== this.data.pulse.revision) this.send("signal", { type: "refresh", at: Date.now() });
      document.body.classList.toggle("offline", !answer.ok);
    } catch {
      document.body.classList.add("offline");
    } finally {
      this.asking = false;
    }
  }
}

window.drawLive = function ({ parentElement, data, setTriggerValue }) {
  if (!parentElement.live?.root.isConnected) parentElement.live = new Live(parentElement);
  parentElement.live.render(data, setTriggerValue);
};
