// A name and its first answers as one line of text. `lessons/classroom/homework.py` reads it.

/** @param {Uint8Array} bytes */
function adler32(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return (high * 65536 + low).toString(16).padStart(8, "0");
}

/**
 * @param {string} handout
 * @param {string} name
 * @param {(string[] | undefined)[]} replies none if it was skipped, and empty if it was given up
 */
export function resultCode(handout, name, replies) {
  const written = replies.map((reply) => (reply ? reply.join("|") || "?" : ""));
  const bytes = new TextEncoder().encode([handout, name, ...written].join("\n"));
  const body = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return `PS1.${body.replaceAll("=", "")}.${adler32(bytes)}.END`;
}
