// Marks a reply by comparing it with the replies that Python listed.

import { readAmount } from "./amounts.js";

/** @typedef {{ right: string[], wrong: [string[], string][], hint: string }} Marks */

const AMOUNT_FAULTS = {
  negative: "An amount cannot be negative.",
  ambiguous: "That could be thousands or decimals. Write it like 1500 or 1.50.",
  unreadable: "Type a number, such as 150.",
  decimals: "An amount has at most two decimals.",
  "too-large": "That is far too much.",
};

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 * @returns {string | null} what to say, or null for the right answer
 */
export function feedbackOn(form, button) {
  /** @type {Marks} */
  const marks = JSON.parse(form.dataset.marks ?? "");
  const fields = [...form.querySelectorAll("input")];
  if (fields.length) return feedbackOnAmounts(marks, fields);
  if (button.value === marks.right[0]) return null;
  button.classList.add("tried");
  return listedFeedback(marks, [button.value]) ?? `✗ ${marks.hint}`;
}

/**
 * @param {Marks} marks
 * @param {string[]} reply
 */
function listedFeedback({ wrong }, reply) {
  const listed = wrong.find(([other]) => other.every((part, index) => part === reply[index]));
  return listed && `✗ ${listed[1]} Try again.`;
}

/**
 * @param {Marks} marks
 * @param {HTMLInputElement[]} fields
 */
function feedbackOnAmounts(marks, fields) {
  if (fields.every((field) => !field.value.trim())) return AMOUNT_FAULTS.unreadable;
  const readings = fields.map((field) => readAmount(field.value.trim() || "0"));
  const fault = readings.find((reading) => reading.fault)?.fault;
  const reply = readings.map(({ amount }) => amount ?? "");
  const isOff = readings.map((one, index) =>
    fault ? Boolean(one.fault) : one.amount !== marks.right[index],
  );
  for (const [index, field] of fields.entries())
    field.setAttribute("aria-invalid", String(isOff[index]));
  if (fault) return AMOUNT_FAULTS[fault];
  const first = isOff.indexOf(true);
  if (first < 0) return null;
  const what = fields.length > 1 ? `${fields[first].labels?.[0].textContent}: that` : "That";
  const size = Number(reply[first]) > Number(marks.right[first]) ? "much" : "little";
  return listedFeedback(marks, reply) ?? `✗ ${what} is too ${size}. ${marks.hint}`;
}
