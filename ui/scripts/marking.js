// Marks a reply by comparing it with the replies that Python listed, in `ui/player/marks.py`.

import { readAmount, toCents } from "./amounts.js";

/**
 * @typedef {object} Sizing
 * @property {string} choice
 * @property {string} word
 * @property {string} start
 * @property {string} step
 * @property {[string | null, string][]} bands
 */
/**
 * @typedef {object} Marks
 * @property {"choose" | "type" | "order" | "pick" | "move" | "share-out"} task
 * @property {string[][]} right
 * @property {[string[], string][]} wrong
 * @property {string} hint
 * @property {[string, string] | null} chip its size, and what to say of an amount that cuts it
 * @property {Sizing | null} sizing
 */
/** @typedef {{ kind: "right" | "wrong" | "unready", text: string }} Marking */

const AMOUNT_FAULTS = {
  negative: "An amount cannot be negative.",
  ambiguous: "That could be thousands or decimals. Write it like 1500 or 1.50.",
  unreadable: "Type a number, such as 150.",
  decimals: "An amount has at most two decimals.",
  "too-large": "That is far too much.",
};

/**
 * @param {Marks} marks
 * @param {string[]} reply
 * @param {string} otherwise for a wrong reply that is not listed
 * @returns {Marking}
 */
export function markReply(marks, reply, otherwise = marks.hint) {
  if (marks.right.some((right) => String(right) === String(reply)))
    return { kind: "right", text: "" };
  const listed = marks.wrong.find(([other]) => String(other) === String(reply));
  return { kind: "wrong", text: listed?.[1] ?? otherwise };
}

/**
 * @param {Marks} marks
 * @param {string[]} amounts
 */
function cutChip({ chip }, amounts) {
  return chip && amounts.some((amount) => toCents(amount) % toCents(chip[0])) ? chip[1] : undefined;
}

/**
 * @param {Marks} marks
 * @param {HTMLInputElement[]} fields
 * @returns {Marking}
 */
export function markAmounts(marks, fields) {
  const [right] = marks.right;
  if (fields.every((field) => !field.value.trim())) {
    return { kind: "unready", text: AMOUNT_FAULTS.unreadable };
  }
  const readings = fields.map((field) => readAmount(field.value.trim() || "0"));
  const fault = readings.find((reading) => reading.fault)?.fault;
  const reply = readings.map(({ amount }) => amount ?? "");
  const isOff = readings.map((one, at) => (fault ? Boolean(one.fault) : one.amount !== right[at]));
  for (const [at, field] of fields.entries()) field.setAttribute("aria-invalid", String(isOff[at]));
  if (fault) return { kind: "unready", text: AMOUNT_FAULTS[fault] };
  const first = Math.max(0, isOff.indexOf(true));
  const what = fields.length > 1 ? `${fields[first].labels?.[0].textContent}: that` : "That";
  const size = toCents(reply[first]) > toCents(right[first]) ? "much" : "little";
  return markReply(marks, reply, cutChip(marks, reply) ?? `${what} is too ${size}. ${marks.hint}`);
}

/**
 * A choice that takes an amount with it.
 * @param {Marks} marks
 * @param {Sizing} sizing
 * @param {string} typed
 * @returns {Marking}
 */
export function markSized(marks, { choice, bands }, typed) {
  if (!typed.trim()) return { kind: "unready", text: "Set an amount first: press +, or type it." };
  const { amount, fault } = readAmount(typed);
  if (fault) return { kind: "unready", text: AMOUNT_FAULTS[fault] };
  const band = bands.find(([below]) => below === null || toCents(amount) < toCents(below));
  return markReply(marks, [choice, amount], cutChip(marks, [amount]) ?? band?.[1]);
}
