// Hands each message to a worker's wasm. The build appends this to the wasm's bindings, and defines
// WASM and LOCALES. An empty first message tells the page that it has loaded.

self.onmessage = (event) => {
  const reply = wasm_bindgen.answer(event.data);
  self.postMessage(reply, [reply.buffer]);
};

/** @param {string} file */
async function catalog(file) {
  const response = await fetch(`${LOCALES}/${self.name}/${file}`);
  if (!response.ok) throw new Error(`${file} could not be loaded.`);
  return response.text();
}

async function start() {
  // The page names the worker after its language, unless that is English.
  const catalogs = Promise.all(self.name ? ["page.toml", "logic.ftl"].map(catalog) : []);
  const [[page, logic]] = await Promise.all([catalogs, wasm_bindgen({ module_or_path: WASM })]);
  if (self.name) wasm_bindgen.set_language(self.name, page, logic);
  self.postMessage([]);
}

// The page hears of errors, but not of rejected promises.
start().catch((error) => self.reportError(error));
