// The app's files in localStorage, whose writes are done when they return, as a roll of the die needs.
// A method throws if storage is full or blocked, and the app reports it.

const FILE = "bigtiles/";
/** Names the tab that may write, which is the one that started last. */
const OWNER = "bigtiles-owner";

export class Saves {
  #claim;
  #taken = false;

  constructor() {
    // Always the same length, so that it can be replaced even when storage is full.
    const token = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
    attempt(() => localStorage.setItem(OWNER, token));
    this.#claim = attempt(() => localStorage.getItem(OWNER));
    // Some browsers ask the player, so this waits until there is one.
    addEventListener("pointerup", () => navigator.storage?.persist?.().catch(console.warn), { once: true });
  }

  isTaken() {
    const owner = attempt(() => localStorage.getItem(OWNER));
    this.#taken ||= owner !== null && owner !== this.#claim;
    return this.#taken;
  }

  list() {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(FILE))
      .map((key) => key.slice(FILE.length));
  }

  /** @param {string} file */
  read(file) {
    return localStorage.getItem(FILE + file);
  }

  /**
   * @param {string} file
   * @param {string} text
   */
  write(file, text) {
    localStorage.setItem(FILE + file, text);
  }

  /** @param {string} file */
  remove(file) {
    localStorage.removeItem(FILE + file);
  }
}

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
