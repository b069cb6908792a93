// @ts-nocheck
// Small helpers for the document and its canvases. Text only ever goes in as text.

const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const TURN = 2 * Math.PI;

const pageStyle = getComputedStyle(document.body);
const FONT = pageStyle.fontFamily;
const COLOURS = Object.fromEntries(
  ["map", "panel", "line", "text", "muted", "first", "second", "truth", "mark", "player", "creature", "object", "missile", "route", "alarm", "door"]
    .map((name) => [name, pageStyle.getPropertyValue(`--${name}`).trim()]));

/** A new element with these children, which are elements or strings. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function tinted(node, run) {
  node.style.setProperty("--run", run.colour);
  return node;
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function setPressed(button, pressed) {
  if (button.getAttribute("aria-pressed") !== String(pressed)) button.setAttribute("aria-pressed", pressed);
}

function setTabStop(node, stops) {
  if (node.tabIndex !== (stops ? 0 : -1)) node.tabIndex = stops ? 0 : -1;
}

/** Scrolls a list, and not the page, so that a row which is not all in sight comes to its middle. */
function reveal(list, top, height) {
  const inSight = top >= list.scrollTop && top + height <= list.scrollTop + list.clientHeight;
  if (!inSight) list.scrollTop = top + (height - list.clientHeight) / 2;
}

/** Gives a word, as its tip, what the page's guide says of it. */
function explained(node) {
  const term = [...document.querySelectorAll("#words dt")].find((word) => word.textContent === node.textContent);
  if (term) node.title = term.nextElementSibling.textContent;
  return node;
}

/** One figure of a card. */
const figureOf = ({ label, value }) => element("div", "", explained(element("dt", "", label)), element("dd", "", value));

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Clears a canvas, and gives a pen that draws on it in CSS pixels. */
function freshPen(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${FONT}`;
  return pen;
}

/** The least of 1, 2, 5, 10, 20, … or a tenth of those that is no smaller than a value. */
function roundStep(atLeast) {
  const power = 10 ** Math.floor(Math.log10(atLeast));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= atLeast);
}

/** Seconds as m:ss, with so many decimals. */
function formatTime(seconds, decimals) {
  const rounded = Number(seconds.toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals);
  return `${Math.floor(rounded / 60)}:${rest.padStart(decimals ? decimals + 3 : 2, "0")}`;
}

const formatId = (id) => `0x${(id >>> 0).toString(16).toUpperCase().padStart(8, "0")}`;
