// What the reader has done, kept in this browser. With storage blocked it lasts for the visit.

/** @typedef {"right" | "missed" | "late"} Mark "late" is right, after a miss */
/**
 * @typedef {object} RuleResult
 * @property {number} right
 * @property {number} wrong
 * @property {number} reviews passed since the last miss
 * @property {number | null} due when it next comes up in Review, if it does
 * @property {number} at when it last changed
 */
/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {string[]} done
 * @property {{ lesson: string, step: number } | null} last
 * @property {boolean} questions
 * @property {boolean} reasons whether all six are shown
 * @property {Record<string, Record<string, Mark>>} answers by lesson and question
 * @property {Record<string, RuleResult>} rules
 * @property {string[]} counted the latest drill answers, so that none counts twice
 */

const PROGRESS_KEY = "pokersteps.progress";
export const PROGRESS_VERSION = 2;
const DAYS_BETWEEN_REVIEWS = [1, 3, 7, 21];

/**
 * @template T
 * @param {unknown} table
 * @param {(value: any) => T | undefined} read
 * @returns {Record<string, T>}
 */
function readEntries(table, read) {
  const entries = Object.entries(table && typeof table === "object" ? table : {});
  const kept = entries.map(([key, value]) => [key, read(value)]);
  return Object.fromEntries(kept.filter(([, value]) => value !== undefined));
}

/** @param {unknown} list */
function readTexts(list) {
  return Array.isArray(list) ? list.filter((one) => typeof one === "string") : [];
}

/**
 * @param {any} result
 * @returns {RuleResult | undefined}
 */
function readRuleResult(result) {
  const { right, wrong, reviews, due, at } = result ?? {};
  const whole = [right, wrong, reviews, due ?? 0, at].every(
    (n) => Number.isSafeInteger(n) && n >= 0,
  );
  return whole ? { right, wrong, reviews, due: due ?? null, at } : undefined;
}

/**
 * Version 1 had only `done`, `last` and `questions`, which mean the same today.
 * @param {any} stored
 * @returns {Saved}
 */
export function asSaved(stored) {
  const { lesson, step } = stored.last ?? {};
  /** @param {any} mark */
  const readMark = (mark) => (["right", "missed", "late"].includes(mark) ? mark : undefined);
  return {
    version: PROGRESS_VERSION,
    done: readTexts(stored.done),
    last: typeof lesson === "string" ? { lesson, step: Number(step) || 0 } : null,
    questions: stored.questions !== false,
    reasons: stored.reasons === true,
    answers: readEntries(stored.answers, (marks) => readEntries(marks, readMark)),
    rules: readEntries(stored.rules, readRuleResult),
    counted: readTexts(stored.counted),
  };
}

/**
 * From the start of the day, so that "tomorrow" is any time tomorrow.
 * @param {number} days
 */
function daysFromToday(days) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days).getTime();
}

export class Progress {
  constructor() {
    this.saved = asSaved({});
    this.storable = true;
  }

  read() {
    try {
      const stored = JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? "");
      if (stored.version > PROGRESS_VERSION) this.storable = false; // a later release's, to keep
      if (this.storable) this.saved = asSaved(stored);
    } catch {
      // Nothing is stored, or storage is blocked.
    }
    return this.saved;
  }

  /** @param {Partial<Saved>} changes */
  write(changes) {
    this.saved = { ...this.read(), ...changes };
    try {
      if (this.storable) localStorage.setItem(PROGRESS_KEY, JSON.stringify(this.saved));
    } catch {
      this.storable = false; // blocked or full
    }
  }

  reset() {
    this.write({ done: [], last: null, answers: {}, rules: {}, counted: [] });
  }

  /**
   * @param {string} lesson
   * @param {number} step
   * @param {boolean} atEnd
   */
  reached(lesson, step, atEnd) {
    this.write({ last: { lesson, step: atEnd ? 0 : step } });
  }

  /** @param {string} lesson */
  finish(lesson) {
    this.write({ done: [...new Set([...this.read().done, lesson])] });
  }

  /**
   * @param {string} lesson
   * @param {Record<string, Mark>} marks
   */
  keepAnswers(lesson, marks) {
    this.write({ answers: { ...this.read().answers, [lesson]: marks } });
  }

  /**
   * A miss is due at once. Only passing it in Review, when due, puts it off for longer.
   * @param {string} rule
   * @param {boolean} right
   * @param {boolean} reviewed
   */
  count(rule, right, reviewed = false) {
    const { rules } = this.read();
    const at = Date.now();
    const result = { ...(rules[rule] ?? { right: 0, wrong: 0, reviews: 0, due: null }), at };
    result[right ? "right" : "wrong"] += 1;
    if (!right) Object.assign(result, { reviews: 0, due: at });
    else if (reviewed && result.due !== null && result.due <= at) {
      const days = DAYS_BETWEEN_REVIEWS[result.reviews];
      Object.assign(result, {
        reviews: result.reviews + 1,
        due: days ? daysFromToday(days) : null,
      });
    }
    this.write({ rules: { ...rules, [rule]: result } });
  }

  /** @param {{ key: string, rule: string, right: boolean, reviewed: boolean }} answer */
  countOnce({ key, rule, right, reviewed }) {
    const { counted } = this.read();
    if (counted.includes(key)) return;
    this.write({ counted: [...counted.slice(-40), key] });
    this.count(rule, right, reviewed);
  }

  /** The rules that Review will bring back, the soonest first. */
  get toReview() {
    const waiting = Object.entries(this.read().rules).flatMap(([rule, { due }]) =>
      due === null ? [] : [{ rule, due }],
    );
    return waiting.sort((a, b) => a.due - b.due);
  }

  /**
   * Adds another device's progress. For each rule, the more recent result stands.
   * @param {Saved} other
   */
  merge(other) {
    const own = this.read();
    const newer = Object.entries(other.rules).filter(
      ([rule, { at }]) => !(own.rules[rule]?.at > at),
    );
    const unused = !own.last && !own.done.length;
    this.write({
      ...(unused && { questions: other.questions, reasons: other.reasons }),
      done: [...new Set([...own.done, ...other.done])],
      last: other.last ?? own.last,
      answers: { ...own.answers, ...other.answers },
      rules: { ...own.rules, ...Object.fromEntries(newer) },
    });
  }
}
