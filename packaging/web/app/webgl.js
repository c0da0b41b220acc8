// What the page must know and do about WebGL. The drawing itself is Slint's.

export function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Slint 1.18 takes an SVG's pixels to be premultiplied, but does not ask the browser for that,
 * which leaves a bright, jagged fringe on every picture.
 * @param {HTMLCanvasElement} canvas whose context the app has made
 */
export function premultiplySvgs(canvas) {
  const gl = canvas.getContext("webgl2");
  if (!gl) return;
  const upload = gl.texSubImage2D;
  gl.texSubImage2D = (/** @type {unknown[]} */ ...parameters) => {
    const source = parameters[parameters.length - 1];
    // Slint gives a width to SVGs and to no other image.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, source instanceof HTMLImageElement && source.hasAttribute("width"));
    Reflect.apply(upload, gl, parameters);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  };
}
