// Marks a reply by comparing it with the replies that Python listed.

// "1,500" and "1 500" become "1500"; "0,5" becomes "0.50". Null if it is not an amount.
function plainAmount(text) {
  const bare = text.replace(/[\s'$€£]/g, "").replace(/[,.](?=\d{3}(\D|$))/g, "").replace(",", ".");
  const match = /^(\d*)(?:\.(\d{0,2}))?$/.exec(bare);
  if (!match) return null;
  const cents = (match[2] ?? "").padEnd(2, "0");
  return `${BigInt(match[1] || 0)}${cents === "00" ? "" : `.${cents}`}`;
}

function feedbackOn(form, button) {
  const { right, wrong, hint } = JSON.parse(form.dataset.marks);
  const fields = [...form.querySelectorAll("input")];
  const reply = fields.length ? fields.map((field) => plainAmount(field.value)) : [button.value];
  if (reply.includes(null) || (fields.length && fields.every((field) => !field.value.trim()))) return "Type a number, such as 150.";
  const same = (other) => JSON.stringify(other) === JSON.stringify(reply);
  if (same(right)) return null;
  if (!fields.length) button.classList.add("tried");
  fields.forEach((field, index) => field.setAttribute("aria-invalid", reply[index] !== right[index]));
  const listed = wrong.find(([other]) => same(other));
  if (listed) return `✗ ${listed[1]} Try again.`;
  const first = reply.findIndex((amount, index) => amount !== right[index]);
  const what = fields.length > 1 ? `${fields[first].labels[0].textContent}: that` : "That";
  return `✗ ${what} is too ${Number(reply[first]) > Number(right[first]) ? "much" : "little"}. ${hint}`;
}
