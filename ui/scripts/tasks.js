// Works the controls of an open question, which `ui/player/tasks.html` draws.

import { fromCents, readAmount, toCents } from "./amounts.js";
import { markAmounts, markReply, markSized } from "./marking.js";

/** @import { Marking, Marks } from "./marking.js" */

export class Task {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @type {Marks} */
    this.marks = JSON.parse(form.dataset.marks ?? "");
    this.fields = [...form.querySelectorAll("input")];
    this.buttons = /** @type {HTMLButtonElement[]} */ ([
      ...form.querySelectorAll("[data-act=answer]"),
    ]);
    /** @type {HTMLButtonElement[]} in the order in which they were pressed */
    this.chosen = [];
    this.lastMarked = "";
    for (const { value } of this.buttons) this.onTable(value)?.classList.add("tappable");
    form.addEventListener("input", () => this.showSize());
  }

  /** @param {string} id */
  onTable(id) {
    return this.form.closest(".frame")?.querySelector(`[data-choice="${id}"]`);
  }

  get typed() {
    return this.fields
      .map((field) => field.value.trim())
      .join(" ")
      .trim();
  }

  /** The button that would mark what has been typed, unless that has been marked already. */
  get unmarked() {
    if (!this.typed || this.typed === this.lastMarked) return undefined;
    return this.buttons.find((button) => button.type === "submit");
  }

  /**
   * @param {HTMLButtonElement} button
   * @returns {Marking | null} null while the reply is not yet whole
   */
  press(button) {
    const { marks } = this;
    if (button.type === "submit") this.lastMarked = this.typed;
    if (marks.task === "type") return markAmounts(marks, this.fields);
    if (marks.task === "order" || marks.task === "pick") return this.choose(button);
    if (marks.task === "share-out") return this.movePile(button);
    if (marks.sizing?.choice === button.value) return markSized(marks, marks.sizing, this.typed);
    button.classList.add("tried");
    return markReply(marks, [button.value]);
  }

  /**
   * A seat or a card stands in for its button.
   * @param {Element} part
   */
  pressOnTable(part) {
    const ids = [part, part.closest(".seat")].map((one) => one?.getAttribute("data-choice"));
    this.buttons.find(({ value }) => ids.includes(value))?.click();
  }

  /** @param {HTMLButtonElement} button */
  choose(button) {
    const { marks, chosen } = this;
    this.chosen = chosen.includes(button)
      ? chosen.filter((one) => one !== button)
      : [...chosen, button];
    let marking = null;
    if (this.chosen.length === marks.right[0].length) {
      const reply = this.chosen.map(({ value }) => value);
      marking = markReply(marks, marks.task === "pick" ? reply.sort() : reply);
      this.chosen = [];
    }
    this.showChosen();
    return marking;
  }

  showChosen() {
    for (const button of this.buttons) {
      const place = this.chosen.indexOf(button) + 1;
      const number = button.querySelector(".turn-taken");
      button.setAttribute("aria-pressed", String(place > 0));
      if (number) number.textContent = place ? String(place) : "";
      this.onTable(button.value)?.classList.toggle("picked", place > 0);
    }
  }

  /**
   * Takes the player's next pile. If there is none left, it gives back what it holds.
   * @param {HTMLButtonElement} place
   */
  movePile(place) {
    const unmoved = place.parentElement?.querySelector(".unmoved");
    const pile = unmoved?.querySelector(".pile");
    if (pile) place.append(pile);
    else unmoved?.append(...place.querySelectorAll(".pile"));
    if (this.form.querySelector(".unmoved .pile")) return null;
    const marking = markReply(this.marks, this.buttons.map(amountIn));
    for (const payer of this.form.querySelectorAll(".payer")) {
      const piles = [...payer.querySelectorAll(".pile")];
      piles.sort(
        (a, b) => Number(a.getAttribute("data-order")) - Number(b.getAttribute("data-order")),
      );
      payer.querySelector(".unmoved")?.append(...piles);
    }
    return marking;
  }

  /** @param {string} to "less", "more" or an amount */
  resize(to) {
    const { sizing } = this.marks;
    if (!sizing) return;
    const now = toCents(readAmount(this.typed).amount ?? sizing.start);
    const step = toCents(sizing.step);
    const steps = { less: now > step ? now - step : now, more: now + step };
    this.fields[0].value = to === "less" || to === "more" ? fromCents(steps[to]) : to;
    this.showSize();
  }

  showSize() {
    const { sizing } = this.marks;
    const button = this.buttons.find(({ value }) => value === sizing?.choice);
    if (button) button.textContent = `${sizing?.word} ${readAmount(this.typed).amount ?? "…"}`;
  }
}

/** @param {Element} place */
function amountIn(place) {
  const piles = [...place.querySelectorAll(".pile")];
  return fromCents(
    piles.reduce((sum, pile) => sum + toCents(pile.getAttribute("data-amount") ?? "0"), 0n),
  );
}
