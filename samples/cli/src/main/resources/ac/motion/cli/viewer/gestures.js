// Mouse, pen and fingers on a canvas, as taps, drags and zooms.

/** A press that moves fewer pixels than this is a tap. */
const DRAG_PIXELS = 4;

/**
 * Places are pixels from the canvas's top left corner.
 * @typedef {object} GestureListener
 * @property {(right: number, down: number) => void} drag
 * @property {(factor: number, left: number, top: number) => void} zoom by the wheel, or by two fingers
 * @property {(left: number, top: number) => void} [tap]
 * @property {(left: number, top: number) => void} [hover] with NaN when the pointer leaves
 */

/**
 * @param {HTMLElement} canvas
 * @param {GestureListener} listener
 */
function listenToGestures(canvas, listener) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pressed = new Map();
  let moved = false;
  canvas.onpointerdown = ({ pointerId, offsetX, offsetY }) => {
    canvas.setPointerCapture(pointerId);
    moved = pressed.size > 0;
    pressed.set(pointerId, { x: offsetX, y: offsetY });
  };
  canvas.onpointermove = ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pressed.get(pointerId);
    if (!last) return listener.hover?.(x, y);
    if (!moved && Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS) return;
    const other = [...pressed.values()].find((finger) => finger !== last);
    moved = true;
    pressed.set(pointerId, { x, y });
    if (!other) return listener.drag(x - last.x, y - last.y);
    const [before, after] = [last, { x, y }].map((finger) => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y)));
    listener.zoom(after / before, (x + other.x) / 2, (y + other.y) / 2);
  };
  canvas.onpointerup = ({ pointerId, offsetX, offsetY }) => {
    if (pressed.delete(pointerId) && !moved) listener.tap?.(offsetX, offsetY);
  };
  canvas.onpointercancel = ({ pointerId }) => pressed.delete(pointerId);
  canvas.onpointerleave = () => listener.hover?.(NaN, NaN);
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    listener.zoom(Math.exp(-pixels / 500), event.offsetX, event.offsetY);
  }, { passive: false });
}
