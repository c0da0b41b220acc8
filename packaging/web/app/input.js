// Hands fingers, the mouse and keys to the app, and keeps the browser's own gestures out of it.

const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"]);
/** Safari zooms, selects and magnifies on some of these whatever the style sheet says. */
const BROWSER_GESTURES = ["touchstart", "touchend", "gesturestart", "contextmenu", "mousedown"];
/** How far a wheel that counts in lines scrolls for each, in dp. */
const LINE = 40;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./loop.js").Loop} loop
 * @param {import("./field.js").TextField} field
 */
export function listenToInput(canvas, loop, field) {
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => {
      const isMouse = event.pointerType === "mouse";
      if (isMouse && event.button > 0) return;
      if (type === "pointerdown") {
        canvas.setPointerCapture(event.pointerId);
        // The browser would do this itself, were its gestures not kept out.
        window.focus();
      }
      // A finger has left by the time that this says so.
      if (!isMouse && type === "pointerleave") return;
      if (type !== "pointermove") field.waitForFinger(type === "pointerdown");
      const { pointerId, clientX: x, clientY: y } = event;
      loop.run((app) => (isMouse ? app.mouse(type, x, y) : app.touch(type, pointerId, x, y)));
    });
  }
  for (const type of BROWSER_GESTURES) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE;
    loop.run((app) => app.scroll(event.clientX, event.clientY, -event.deltaX * unit, -event.deltaY * unit));
  };
  canvas.addEventListener("wheel", scroll, { passive: true });

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || field.keeps(event)) return;
    loop.run((app) => app.key(event.key, event.shiftKey, event.repeat) && event.preventDefault());
  });
}
