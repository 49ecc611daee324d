// Uploaded files, kept in this browser so that the server need not. With storage blocked, they
// last for the visit.

/** @typedef {{ key: string, content: ArrayBuffer, at: number }} Kept */

const MOST_FILES = 3;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withFileStore(mode, use) {
  try {
    const opening = indexedDB.open("pokersteps.files", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "key" });
    const database = await outcomeOf(opening);
    const transaction = database.transaction("files", mode);
    const ended = new Promise((end) =>
      Object.assign(transaction, { oncomplete: end, onabort: end }),
    );
    database.close();
    return (await Promise.all([outcomeOf(use(transaction.objectStore("files"))), ended]))[0];
  } catch {
    return undefined;
  }
}

export class KeptFiles {
  constructor() {
    /** @type {Kept[] | undefined} the newest first */
    this.files = undefined;
  }

  async all() {
    if (!this.files) {
      /** @type {Kept[]} */
      const stored = (await withFileStore("readonly", (store) => store.getAll())) ?? [];
      this.files = stored.sort((a, b) => b.at - a.at);
    }
    return this.files;
  }

  /** @param {string} [name] the start of its key, as the link has it. Without one, the newest. */
  async find(name = "") {
    return (await this.all()).find(({ key }) => key.startsWith(name));
  }

  /**
   * @param {string} key
   * @param {Blob} file
   */
  async keep(key, file) {
    // The bytes themselves: Safari's private windows refuse to store a Blob.
    const kept = { key, content: await file.arrayBuffer(), at: Date.now() };
    this.files = [kept, ...(await this.all())];
    for (const old of this.files.splice(MOST_FILES)) {
      await withFileStore("readwrite", (store) => store.delete(old.key));
    }
    await withFileStore("readwrite", (store) => store.put(kept));
  }

  async forgetAll() {
    this.files = [];
    await withFileStore("readwrite", (store) => store.clear());
  }
}
