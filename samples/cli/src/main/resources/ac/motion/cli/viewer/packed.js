// What a page carries as gzipped JSON in base64: its data, and three.js.

/**
 * The library, once `loadThree` has finished.
 * @type {typeof import("three")}
 */
let three;

/**
 * @param {string} id of the element that holds the text
 * @returns {Promise<any>}
 */
function unpack(id) {
  const text = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadThree() {
  const { core, module } = await unpack("three");
  const addressOf = (/** @type {string} */ source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  three = await import(addressOf(module.replaceAll("./three.core.min.js", addressOf(core))));
}

/** @param {Error} error that keeps the page from starting */
function giveUp(error) {
  setText(byId("notice"), `This page cannot be shown. It is damaged, or the browser is older than 2024. (${error.message})`);
  throw error;
}
