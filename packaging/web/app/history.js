// The browser's Back, as on Android: it closes one page at a time, and leaves from Home.
//
// The history has one entry for each page above Home, made as the page opens. One entry put back
// after every Back would not do: browsers skip entries that were made without a tap.

import { GAMES } from "./address.js";

export class BackButton {
  /** @type {string[]} The app's pages above Home. */
  #pages = [];
  #depth = depthOfEntry();
  /** The next change of entry is this class's own doing. */
  #rewinding = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    addEventListener("popstate", () => {
      const steps = this.#rewinding ? 0 : this.#depth - depthOfEntry();
      this.#depth = depthOfEntry();
      this.#rewinding = false;
      loop.run((app) => {
        for (let step = 0; step < steps; step++) app.back();
      });
    });
  }

  /** @param {import("./bigtiles.js").WebApp} app */
  follow(app) {
    const page = app.page();
    const game = page === "home" ? page : app.game();
    if (page === game) this.#pages = game === "home" ? [] : [game];
    else if (this.#pages.includes(page)) this.#pages.length = this.#pages.indexOf(page) + 1;
    else this.#pages.push(page);

    if (this.#rewinding) return;
    if (this.#depth > this.#pages.length) {
      this.#rewinding = true;
      history.go(this.#pages.length - this.#depth);
      return;
    }
    while (this.#depth < this.#pages.length) history.pushState({ depth: ++this.#depth, game }, "");
    if (history.state?.game !== game) history.replaceState({ depth: this.#depth, game }, "");
  }
}

/** @returns {string | undefined} */
export function gameBeforeReload() {
  return GAMES.find((game) => game === history.state?.game);
}

/** @returns {number} */
function depthOfEntry() {
  return history.state?.depth ?? 0;
}
