// What must not wait for the game: the theme, a linked puzzle's givens, and the language of what is said
// meanwhile. This is not a module, so it also runs where `start.js` cannot, and can say why.

{
  const root = document.documentElement;
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

  let choice = "";

  const applyTheme = () => {
    const theme = root.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && deviceIsDark.matches);
    root.classList.toggle("dark", isDark);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#15171b" : "#f7f5f0");
  };

  const drawGivens = () => {
    const givens = location.hash.match(/[#&]p=([0-9.]{81})(?![0-9])/)?.[1] ?? "";
    for (let start = 0; start < 81; start += 9) {
      const row = Object.assign(document.createElement("div"), { className: "row" });
      for (let index = start; index < start + 9; index++) {
        const textContent = givens.charAt(index).replace(/[0.]/, "");
        row.append(Object.assign(document.createElement("div"), { className: "cell given", textContent }));
      }
      document.getElementById("preview")?.append(row);
    }
  };

  const translate = async () => {
    const locales = document.getElementById("locales");
    const tags = locales?.dataset.tags?.split(" ") ?? [];
    const find = (wanted = "") => tags.find((tag) => tag.split("-")[0] === wanted.split("-")[0]);
    const lang = [choice, ...navigator.languages].map(find).find(Boolean) ?? "en";
    if (lang === "en") return;
    document.getElementById("loading")?.replaceChildren("…");
    const response = await fetch(`${locales?.getAttribute("content")}/${lang}/start.json`);
    for (const [id, textContent] of Object.entries(await response.json())) {
      Object.assign(document.getElementById(id) ?? {}, { lang, textContent });
    }
  };

  const draw = () => {
    drawGivens();
    translate().catch(() => {});
  };

  // Modules have run by now, if they ever will.
  const reportFailure = () => {
    if ("started" in root.dataset) return;
    document.getElementById("loading")?.remove();
    document
      .getElementById(location.protocol === "file:" ? "from-file" : "cut-short")
      ?.removeAttribute("hidden");
  };

  try {
    root.dataset.theme = localStorage.getItem("ninefold-theme") ?? "system";
    choice = localStorage.getItem("ninefold-language") ?? "";
  } catch {
    // Storage is blocked, so nothing was chosen.
  }
  root.classList.toggle("embedded", new URLSearchParams(location.search).has("embed"));
  applyTheme();
  deviceIsDark.addEventListener("change", applyTheme);
  new MutationObserver(applyTheme).observe(root, { attributeFilter: ["data-theme"] });
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", draw);
  else draw();
  addEventListener("load", reportFailure);
}
