// The page inside Streamlit. Each request carries the whole state, so asking twice is harmless.

const TYPING_PAUSE = 180;
const DOUBLE_TAP = 450;
const LOST_AFTER = 8000;

class Connection {
  constructor(root) {
    this.page = new Page(root);
    this.root = root;
    this.serial = 0;
    this.edited = new Set();
    this.queue = [];
    root.addEventListener("click", (event) => this.click(event));
    root.addEventListener("input", (event) => this.input(event));
    root.addEventListener("keydown", (event) => this.enter(event));
    root.addEventListener("stepped", () => this.follow());
    addEventListener("popstate", () => this.open(location.search));
  }

  receive(view) {
    if (view.serial !== this.serial) {
      // Serial 0 is a new session after a lost connection, which began from an old address.
      if (view.serial === 0) this.send(this.waiting ?? { params: this.page.link, typed: true });
      return;
    }
    if (this.shown === view.serial) return;
    this.shown = view.serial;
    const request = this.waiting ?? {};
    this.waiting = null;
    if (request.once) this.unanswered = false;
    this.root.removeAttribute("aria-busy");
    if (request.fresh) this.page.player.deck = null;
    this.page.leaving = false;
    const inUse = (field) => request.typed && field === document.activeElement;
    this.page.show(view, (field) => this.edited.has(field) || inUse(field));
    if (view.download) this.save(view.download);
    const scroll = this.root.querySelector("[data-scroll-to]")?.dataset.scrollTo ?? request.scroll;
    if (scroll) this.scrollTo(scroll);
    if (request.focus) this.root.querySelector(request.focus)?.focus();
    this.root.querySelector("[data-scroll-now]")?.scrollIntoView({ block: "nearest" });
    if (view.deck?.partial) this.queue.unshift(() => this.ask(null, { do: "rest" }));
    this.queue.shift()?.();
  }

  send(request) {
    const { params, upload } = request;
    this.waiting = request;
    // A request made while the connection is down is dropped, so repeat it until it is answered.
    clearTimeout(this.retry);
    const slow = upload !== undefined || params.paste?.length > 100000;
    if (!slow) this.retry = setTimeout(() => this.waiting && this.send(this.waiting), LOST_AFTER);
    this.root.setAttribute("aria-busy", true);
    const address = location.origin + location.pathname;
    this.setState("request", { serial: ++this.serial, params, address, ...(upload !== undefined && { upload }) });
  }

  // Waits for the answer to the last request, so that this one builds on it.
  ask(form, values, extra) {
    if (this.waiting) {
      this.queue.push(() => this.ask(form, values, extra));
      return;
    }
    clearTimeout(this.typing);
    this.edited.clear();
    const fields = [...(form?.isConnected ? form.elements : [])]
      .filter((field) => field.name && (field.type !== "radio" || field.checked))
      .map((field) => [field.name, field.type === "checkbox" && !field.checked ? "" : field.value]);
    this.send({ params: { ...this.page.link, ...Object.fromEntries(fields), ...values }, ...extra });
  }

  click(event) {
    const button = event.target.closest("[data-go]");
    const link = event.target.closest("a[href^='?']");
    if (button) {
      // A move must not be made twice, or on a table that has changed since it was chosen.
      const once = Boolean(button.closest("[data-once]") || button.dataset.clock);
      if (once && (this.unanswered || performance.now() - this.actedAt < DOUBLE_TAP)) return;
      if (once) Object.assign(this, { actedAt: performance.now(), unanswered: true });
      const { go, scroll, focus } = button.dataset;
      this.ask(button.closest("form") ?? this.root.querySelector("form[data-follow]"), JSON.parse(go), { scroll, focus, once });
    } else if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      history.pushState(history.state, "", link.href);
      this.open(link.search);
    }
  }

  // Another address on this same page needs no reload.
  open(query) {
    this.page.leaving = true;
    clearTimeout(this.typing);
    Object.assign(this, { queue: [], unanswered: false });
    this.edited.clear();
    this.send({ params: Object.fromEntries(new URLSearchParams(query)), scroll: "nav", fresh: true });
  }

  input({ target }) {
    if (target.type === "file") return this.upload(target);
    if (!target.name) return;
    this.edited.add(target);
    if (!target.form?.matches("[data-live]") || target.matches("[data-quiet]")) return;
    const pause = target.matches("select, [type=checkbox], [type=radio]") ? 0 : TYPING_PAUSE;
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.ask(target.form, {}, { typed: true }), pause);
  }

  // Some parts of a page, such as the QR code, are about the current step.
  follow() {
    const part = this.root.querySelector("[data-follow]");
    if (part) this.ask(part.closest("form"), {});
  }

  // Enter moves down a column of fields, as in a spreadsheet.
  enter({ key, target }) {
    if (key !== "Enter" || !target.dataset.column) return;
    const column = [...this.root.querySelectorAll(`[data-column="${target.dataset.column}"]`)];
    column[column.indexOf(target) + 1]?.focus();
  }

  upload(field) {
    const reader = new FileReader();
    reader.onload = () => {
      field.value = "";
      this.ask(field.form, {}, { upload: reader.result.split(",")[1] ?? "" });
    };
    // One byte past the limit is enough for Python to refuse the file.
    if (field.files[0]) reader.readAsDataURL(field.files[0].slice(0, Number(field.dataset.limit) + 1));
  }

  save({ name, content }) {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  // Charts arrive after the page, so wait a little for the target to exist.
  scrollTo(selector, tries = 40) {
    const target = this.root.querySelector(selector) ?? document.querySelector(selector);
    if (target) target.scrollIntoView({ block: "start" });
    else if (tries) setTimeout(() => this.scrollTo(selector, tries - 1), 100);
  }
}

// Streamlit may run this again, so the page and its listeners are made only once.
export default function () {
  if (window.pokerStepsDeliver) return;
  const connection = new Connection(Object.assign(document.createElement("div"), { className: "ps" }));
  window.pokerStepsDeliver = () => {
    const { data, parentElement, setStateValue } = window.pokerStepsDelivery;
    if (connection.root.parentNode !== parentElement) parentElement.append(connection.root);
    connection.setState = setStateValue;
    const [view, deck] = new TextDecoder().decode(data).split("\n").map((line) => JSON.parse(line));
    connection.receive({ ...view, deck });
  };
  if (window.pokerStepsDelivery) window.pokerStepsDeliver();
}
