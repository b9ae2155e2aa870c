// Loads the game, and then the service worker that keeps it for offline use.

const app = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=app]"));

try {
  const { default: start } = await import(new URL(app.content, document.baseURI).href);
  await start({ module_or_path: app.dataset.wasm });
  // Only release builds have one: it would hide a developer's changes.
  if (document.querySelector("meta[name=build]")) {
    // Its downloads must not compete with the first paint. Without it the game still works, online.
    await new Promise((settled) => setTimeout(settled, 500));
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }
} catch {
  document
    .querySelector("#loading")
    ?.replaceChildren(
      "The game could not be loaded. Check your connection and reload the page. " +
        "It needs a browser with WebAssembly, from 2023 or later.",
    );
}
