// Steps through frames that Python has drawn. It knows nothing about poker.

class Player {
  constructor(page) {
    this.page = page;
    this.autoplay = new Autoplay(this);
  }

  get element() {
    return this.page.root.querySelector(".player");
  }

  get frame() {
    return this.deck.frames[this.step - 1];
  }

  get atEnd() {
    return this.step === this.deck.frames.length && !this.deck.partial;
  }

  load(deck, step) {
    const same = this.deck?.id === deck?.id;
    this.deck = deck;
    if (!deck) return this.autoplay.schedule();
    if (same) return this.wanted > this.step ? this.show(this.wanted) : this.label();
    this.outcomes = new Map();
    this.autoplay.restart();
    this.show(deck.pace === 0 ? Infinity : step, false);
  }

  get asking() {
    return this.frame.asked && this.page.progress.saved.questions && !this.outcomes.has(this.step) && !this.page.presenter.skipsQuestion;
  }

  answer(button) {
    const feedback = feedbackOn(button.form, button);
    if (feedback === null) return this.reveal("right");
    const box = button.form.querySelector(".feedback");
    box.textContent = feedback;
    this.fit();
    box.scrollIntoView({ block: "nearest" });
  }

  reveal(outcome) {
    this.outcomes.set(this.step, outcome);
    this.draw();
  }

  show(step, moved = true) {
    this.wanted = this.deck.partial ? step : 0;
    this.step = Math.max(1, Math.min(step || 1, this.deck.frames.length));
    this.page.tips.close();
    this.draw();
    this.label();
    this.page.link.step = this.step;
    if (moved) this.page.root.dispatchEvent(new Event("stepped"));
  }

  draw() {
    const holder = this.element.querySelector(".frame");
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(this.nodesFor(this.asking ? this.frame.asked : this.frame.shown));
    holder.dataset.outcome = this.outcomes.get(this.step) ?? "";
    if (hadFocus) holder.focus({ preventScroll: true });
    this.element.querySelector("[data-announce]").textContent = [...holder.querySelectorAll("h2, .prompt, .answered")]
      .filter((part) => !part.matches(".answered") || holder.dataset.outcome)
      .map((part) => part.textContent)
      .join(" ");
    cancelAnimationFrame(this.pendingFit);
    this.pendingFit = requestAnimationFrame(() => {
      holder.scrollTop = 0;
      this.page.presenter.mark();
      this.page.writeAddress();
      const links = this.element?.querySelector("[data-step-links]");
      if (links) links.innerHTML = this.frame.links.map((part) => this.deck.parts[part]).join("");
      if (this.deck?.lesson) this.page.progress.reached(this.deck.lesson, this.step, this.atEnd);
      setTimeout(() => this.readAhead());
    });
  }

  nodesFor(parts) {
    const { ahead } = this;
    this.ahead = null;
    if (ahead?.parts === parts) return ahead.nodes;
    return document.createRange().createContextualFragment(parts.map((part) => this.deck.parts[part]).join("\n"));
  }

  // Parses the next frame while the reader reads this one.
  readAhead() {
    const parts = this.deck?.frames[this.step]?.shown;
    if (parts) this.ahead = { parts, nodes: this.nodesFor(parts) };
  }

  // Shrinks a crowded table or panel until it needs no scrolling.
  fit() {
    const tooWide = (table) => table?.scrollWidth > table?.clientWidth + 1;
    for (const box of this.element?.querySelectorAll("[data-fit]") ?? []) {
      const overflows = () => box.firstElementChild.offsetHeight > box.clientHeight + 1 || tooWide(box.querySelector(".scroller"));
      box.style.removeProperty("--fit");
      for (let scale = 0.96; scale > 0.59 && overflows(); scale -= 0.04) box.style.setProperty("--fit", scale);
    }
  }

  label() {
    const { element, step } = this;
    const steps = this.deck.frames.length;
    Object.assign(element.dataset, { step, steps });
    element.querySelector(".status").textContent = this.frame.stage + ("pace" in this.deck ? "" : ` · step ${step} of ${steps}`);
    this.autoplay.schedule();
    element.querySelector("footer .back")?.setAttribute("aria-disabled", step === 1);
    element.querySelector("footer .next")?.setAttribute("aria-disabled", this.atEnd && !this.onward);
    element.querySelector("footer .next")?.toggleAttribute("data-one-tap", this.atEnd);
    for (const controls of element.querySelectorAll("[data-at-end]")) controls.inert = !this.atEnd;
    const jumps = [...element.querySelectorAll(".jumps button")];
    const current = jumps.find(({ dataset }) => dataset.jump <= step && step <= dataset.until);
    for (const jump of jumps) {
      const inScene = jump.dataset.scene === current?.dataset.scene;
      jump.hidden = "until" in jump.dataset && !inScene;
      jump.classList.toggle("here", inScene);
      jump.ariaCurrent = jump === current ? "step" : null;
    }
  }

  next() {
    if (this.page.presenter.reveal()) return;
    if (!this.atEnd) this.show(this.step + 1);
    else this.onward?.focus();
  }

  get onward() {
    return this.element.querySelector("[data-onward]");
  }

  // At the end, the button first brings the way on into sight, and then takes it.
  nextButton() {
    const { onward, element } = this;
    const inSight = onward?.getBoundingClientRect().bottom < element.querySelector(".frame").getBoundingClientRect().bottom + 1;
    if (inSight) onward.click();
    else this.next();
  }

  back() {
    if (this.step > 1 && !("pace" in this.deck)) this.show(this.step - 1);
  }

  key(event) {
    // A clicker sends PageUp and PageDown, and must work wherever the focus has been left.
    const typing = event.target.matches?.("input:not([type=checkbox], [readonly]), textarea") && event.target.value;
    const actions = {
      PageDown: () => this.next(),
      PageUp: () => this.back(),
      ...(!typing && {
        ArrowRight: () => this.next(),
        ArrowLeft: () => this.back(),
        Home: () => this.show(1),
        End: () => this.show(Infinity),
      }),
    };
    actions[event.key]?.();
    return event.key in actions;
  }
}
