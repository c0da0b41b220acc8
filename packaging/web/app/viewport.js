// Keeps the canvas the size of the viewport, pixel for pixel, and tells the app of notches and text size.

import { byId } from "./dom.js";

/** The size of body text where nobody has changed it. Apple's follows the system's setting. */
const NORMAL_TEXT = CSS.supports("font: -apple-system-body") ? 17 : 16;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./loop.js").Loop} loop
 */
export function followViewport(canvas, loop) {
  const safeArea = byId("safe-area", HTMLElement);

  const measure = () => {
    const whole = canvas.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    const [width, height] = [whole.width, whole.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    loop.run((app) => {
      app.resize(width, height, devicePixelRatio);
      app.setInsets(safe.top, whole.right - safe.right, whole.bottom - safe.bottom, safe.left);
      app.setTextScale(Math.max(1, parseFloat(getComputedStyle(safeArea).fontSize) / NORMAL_TEXT));
    });
  };
  // Resizing empties a canvas, so waiting for the next frame would flash.
  const update = () => {
    measure();
    loop.draw();
  };
  // Moving to another screen changes the pixel ratio and nothing else.
  const watchRatio = () => {
    const changed = () => {
      update();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  };

  measure();
  watchRatio();
  const observer = new ResizeObserver(update);
  observer.observe(canvas);
  observer.observe(safeArea);
  // Turning a phone right round moves the notch and changes no size.
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(update));
}
