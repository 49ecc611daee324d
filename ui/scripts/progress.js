// What the reader has done, kept in this browser. With storage blocked it lasts for the visit.

const PROGRESS_KEY = "pokersteps.progress";

class Progress {
  constructor() {
    this.saved = { version: 1, done: [], last: null, questions: true };
  }

  read() {
    try {
      const stored = JSON.parse(localStorage.getItem(PROGRESS_KEY));
      if (stored.version === 1 && Array.isArray(stored.done)) this.saved = { ...this.saved, ...stored };
    } catch {
      // Nothing is stored, or storage is blocked.
    }
    return this.saved;
  }

  write(changes) {
    this.saved = { ...this.read(), ...changes };
    try {
      localStorage.setItem(PROGRESS_KEY, JSON.stringify(this.saved));
    } catch {
      // Storage is blocked or full.
    }
  }

  reached(lesson, step, finished) {
    const { done } = this.read();
    if (finished) this.write({ done: [...new Set([...done, lesson])], last: { lesson, step: 0 } });
    else this.write({ last: { lesson, step } });
  }

  // Ticks the course list, and points its main button at the place to go on from.
  mark(root) {
    const { done, last, questions } = this.read();
    for (const button of root.querySelectorAll("[data-act=toggleQuestions]")) button.textContent = `Turn questions ${questions ? "off" : "on"}`;
    const tiles = [...root.querySelectorAll("[data-lesson]")];
    const isDone = (tile) => done.includes(tile.dataset.lesson);
    const at = tiles.findIndex((tile) => tile.dataset.lesson === last?.lesson);
    if (at < 0 && !tiles.some(isDone)) return;
    const midway = at >= 0 && last.step > 0 && !isDone(tiles[at]);
    const next = midway ? tiles[at] : [...tiles.slice(at + 1), ...tiles].find((tile) => !isDone(tile));
    for (const tile of tiles.filter(isDone)) {
      tile.classList.add("done");
      tile.querySelector(".number").innerHTML = '<span role="img" aria-label="Done:">✓</span>';
    }
    root.querySelector(".tally").hidden = false;
    root.querySelector(".tally span").textContent = `${tiles.filter(isDone).length} of ${tiles.length} lessons done.`;
    if (!next) return;
    next.classList.add("up-next");
    const [button, href] = [root.querySelector("[data-continue]"), next.getAttribute("href")];
    button.textContent = `Go on: ${next.querySelector("b").textContent}`;
    button.setAttribute("href", midway ? `${href}${href.includes("?") ? "&" : "?"}step=${Number(last.step)}` : href);
  }
}
