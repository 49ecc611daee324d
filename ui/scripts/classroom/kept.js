// What a browser keeps of its classes: each secret, by the class's code.

const KEPT_PREFIX = "pokersteps.classes.1:";

export class Kept {
  /** @param {"teaching" | "joined"} role */
  constructor(role) {
    this.key = KEPT_PREFIX + role;
    /** @type {Record<string, string>} with storage blocked, these last for the visit */
    this.secrets = {};
  }

  get all() {
    try {
      return { ...this.secrets, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      return this.secrets;
    }
  }

  /**
   * @param {string} code
   * @param {string} [secret] none to forget the class
   */
  set(code, secret) {
    const { [code]: _, ...others } = this.all;
    this.secrets = secret ? { ...others, [code]: secret } : others;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.secrets));
    } catch {
      // Storage is blocked or full.
    }
  }
}

/** @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string | null} typed */
export function asCode(typed) {
  return (typed ?? "")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .slice(0, 12);
}
