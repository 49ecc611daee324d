// What every field for an amount does, with or without a server.

const SMALLEST_TEXT = 9;

/** @param {HTMLInputElement} field */
function fitText(field) {
  field.style.removeProperty("font-size");
  if (field.value.length < 5) return;
  let size = Number.parseFloat(getComputedStyle(field).fontSize);
  while (size > SMALLEST_TEXT && field.scrollWidth > field.clientWidth) {
    size -= 1;
    field.style.fontSize = `${size}px`;
  }
}

/**
 * A long amount shrinks rather than lose its last digits.
 * @param {HTMLElement} root
 */
export function fitAmounts(root) {
  for (const field of root.querySelectorAll("input")) {
    if (field.inputMode === "decimal") fitText(field);
  }
}

/**
 * Enter moves down a column, as in a spreadsheet, and selects what is there so that typing
 * replaces it. Only in the last field does it send the form.
 * @param {KeyboardEvent} event
 */
function moveDown(event) {
  const { key, target } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement) || !target.dataset.column) return;
  const fields = [...(target.form?.querySelectorAll("input") ?? [])];
  const column = fields.filter(({ dataset }) => dataset.column === target.dataset.column);
  const next = column[column.indexOf(target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** @param {HTMLElement} root */
export function assistTyping(root) {
  root.addEventListener("keydown", moveDown);
  root.addEventListener("input", () => fitAmounts(root));
  addEventListener("resize", () => fitAmounts(root));
}
