// Loads the game, and then the service worker that keeps it for offline use.

/** @param {string} name */
const meta = (name) => /** @type {HTMLMetaElement | null} */ (document.querySelector(`meta[name=${name}]`));

/** @param {string} build */
async function keepForOffline(build) {
  // Its downloads must not compete with the first paint.
  await new Promise((settled) => setTimeout(settled, 500));
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", ({ data: stored }) => {
    if (stored !== build) dispatchEvent(new Event("updateready"));
  });
  // A first visit fetched its languages before there was a service worker to keep them.
  serviceWorker.addEventListener("controllerchange", () => {
    for (const name of new Set(performance.getEntriesByType("resource").map(({ name }) => name))) {
      if (name.includes(`${build}/locales/`)) fetch(name).catch(() => {});
    }
  });
  serviceWorker.controller?.postMessage(build);
  const registration = await serviceWorker.register("service-worker.js");
  // A page on a home screen may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration?.update().catch(() => {}),
  );
}

async function start() {
  const [app, build] = [meta("app"), meta("build")];
  try {
    const { default: run } = await import(new URL(app?.content ?? "", document.baseURI).href);
    await run({ module_or_path: app?.dataset.wasm });
  } catch {
    document.getElementById("start-loading")?.remove();
    document.getElementById("start-failed")?.removeAttribute("hidden");
    return;
  }
  // Only release builds have one: it would hide a developer's changes. Without it the game still
  // works, online. The readers of someone's blog have not asked for a copy.
  if (build && !document.documentElement.classList.contains("embedded"))
    keepForOffline(build.content).catch(() => {});
}

// The game makes this offer itself, once, after a win.
addEventListener("beforeinstallprompt", (installOffer) => {
  installOffer.preventDefault();
  Object.assign(window, { installOffer });
});

start();
// This comes last, so that `preview.js` can tell when the file is cut short.
document.documentElement.dataset.started = "";
