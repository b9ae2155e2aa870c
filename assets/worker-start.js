// Hands each message to the worker's wasm. The build appends this to the wasm's bindings, and
// defines WASM. An empty first message tells the page that it has loaded.

const loaded = wasm_bindgen({ module_or_path: WASM }).then(() => self.postMessage([]));

self.onmessage = (event) => {
  loaded
    .then(() => {
      const reply = wasm_bindgen.answer(event.data);
      self.postMessage(reply, [reply.buffer]);
    })
    // The page hears of errors, but not of rejected promises.
    .catch((error) => self.reportError(error));
};
