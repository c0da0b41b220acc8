// A real text field over the app's drawn one: only that brings up a phone's keyboard and its input methods.

/** Keys that move on from a field, and so belong to the app. */
const LEAVING_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
/** Safari ends a composition before it reports the key that ended it, but gives that key this code. */
const COMPOSING_KEY_CODE = 229;
/** Leaves the drawn field's border in sight, in dp. */
const MARGIN = 6;

export class TextField {
  #input = Object.assign(document.createElement("input"), { id: "field", hidden: true, autocomplete: "off", enterKeyHint: "done" });
  #fingerDown = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#input.addEventListener("input", () => loop.run((app) => app.setText(this.#input.value)));
    document.body.append(this.#input);
  }

  /**
   * A phone opens its keyboard only for a field that gets the focus as a finger lifts.
   * @param {boolean} down
   */
  waitForFinger(down) {
    this.#fingerDown = down;
  }

  /** @param {KeyboardEvent} event */
  keeps(event) {
    const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    return event.target === this.#input && (composing || !LEAVING_KEYS.includes(event.key));
  }

  /** @param {import("./bigtiles.js").WebApp} app */
  follow(app) {
    const input = this.#input;
    const field = JSON.parse(app.textField());
    if (!field?.visible) {
      input.blur();
      input.hidden = true;
      return;
    }
    Object.assign(input.style, {
      left: `${field.x - MARGIN}px`,
      top: `${field.y + MARGIN}px`,
      width: `${field.width + 2 * MARGIN}px`,
      height: `${field.height - 2 * MARGIN}px`,
    });
    if (input.hidden && !this.#fingerDown) {
      Object.assign(input, { hidden: false, value: field.value, ariaLabel: field.label });
      input.focus({ preventScroll: true });
    }
  }
}
