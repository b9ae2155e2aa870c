// Hands each message to the worker's wasm. The build appends this to the wasm's bindings, and
// defines WASM. An empty first message tells the page that it has loaded.

self.onmessage = (event) => {
  const reply = wasm_bindgen.answer(event.data);
  self.postMessage(reply, [reply.buffer]);
};

wasm_bindgen({ module_or_path: WASM }).then(
  () => self.postMessage([]),
  // The page hears of errors, but not of rejected promises.
  (error) => self.reportError(error),
);
