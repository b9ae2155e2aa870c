import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, held, test } from "./fixtures.js";
import { faults } from "./looks.js";
import { CHAINED, DEAD, Player, SAMPLE, SOLVED } from "./player.js";

const TAGS = readdirSync("locales").filter((tag) => tag !== "en");
const catalog = (tag) => parse(readFileSync(`locales/${tag}/page.${tag}.toml`, "utf8"));
const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];

/** The words of a language's sentences, without their keys, arguments and comments. */
function vocabulary(tag) {
  const logic = ["names", "hints", "lessons"].map((name) => `crates/ninefold/locales/${tag}/${name}.ftl`);
  const files = [`locales/${tag}/page.${tag}.toml`, ...logic].map((path) => readFileSync(path, "utf8"));
  return new Set(wordsIn(files.join("\n").replace(/^#.*|^[\w.-]+ =|\[[\w-]+\]|%\{.*?\}|\$[\w-]+/gm, " ")));
}

/** Runs in the page. What is shown or spoken, apart from the languages' own names and the dates. */
function allText() {
  const page = document.getElementById("app").cloneNode(true);
  for (const other of page.querySelectorAll("[lang], title")) other.remove();
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const words = [...page.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel);
  while (texts.nextNode()) words.push(texts.currentNode.data);
  return words.join(" ");
}

for (const tag of TAGS) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 360, height: 640 } });

    test("a game is played and every screen opened, with no English and nothing cut off", async ({
      player,
      page,
      site,
    }) => {
      const [words, own] = [catalog(tag), vocabulary(tag)];
      const english = new Set([...vocabulary("en")].filter((word) => !own.has(word)));
      const name = (key) => key.split(".").reduce((table, part) => table[part], words);
      const visit = async (...keys) => {
        await player.press(...keys.map(name));
        const left = wordsIn(await page.evaluate(allText)).filter((word) => english.has(word));
        const size = await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]);
        expect.soft([left, await page.evaluate(faults), size], keys.join()).toEqual([[], [], [360, 640]]);
      };

      await player.open(CHAINED);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await player.type(1, 1, 9);
      await visit("check.rows");
      await visit("tool.hint", "tool.hint");
      await visit("hint.apply", "tool.hint", "tool.hint", "tool.hint");
      await visit("tour.lesson");
      await visit("practice.start");
      await visit("practice.show-answer");
      await visit("tour.back-to-game", "tool.more");
      await visit("tool.expert", "expert.filter");
      await visit("expert.steps");
      await visit("button.close", "dialog.menu");
      await visit("tour.walkthrough");
      await visit("tour.back-to-game", "dialog.new-game");
      await visit("dialog.up-to");
      for (const screen of ["learn", "calendar", "saved", "share", "print", "settings", "keys"]) {
        await visit("button.close", "dialog.menu", `dialog.${screen}`);
      }
      await visit("button.close", "dialog.menu", "dialog.settings", "dialog.techniques");
      await visit("button.close", "dialog.menu", "dialog.learn", "course.all-stages");
      await visit("button.close", "dialog.menu", "dialog.print", "print.new");
      await player.press(name("button.close"));
      for (const text of [SAMPLE.slice(1), DEAD, `${SAMPLE}\n${CHAINED}`]) {
        await player.paste(text);
        await visit();
      }
      await player.open(`...${SOLVED.slice(3)}`);
      for (let hints = 0; hints < 3; hints++) await player.keys("hhha");
      await visit();
      await visit("review.name");
      await visit("tour.next");
      await visit("dialog.menu", "dialog.statistics");
      const fetched = [...site.sent.keys()].filter((file) => file.startsWith("locales"));
      expect(fetched.map((file) => file.split("/")[1])).toEqual([tag, tag, tag]);
    });

    test("a page that is still loading, or cannot, says so in the language", async ({ page, site }) => {
      const start = JSON.parse(readFileSync(`locales/${tag}/start.json`));
      const { promise: released, resolve: release } = held();
      await page.route(/app-.*wasm/, (route) => released.then(() => route.abort()));
      await page.goto(site.url, { waitUntil: "domcontentloaded" });
      const said = page.locator(".message > p:not(#from-file)");
      await expect(said).toHaveText([start.loading, start["cut-short"], start.failed]);
      release();
      await expect(said.filter({ visible: true })).toHaveText(start.failed);
    });
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "de-AT" });

  test("the browser's language works offline, and a choice changes it at once and for good", async ({
    player,
    page,
    site,
  }) => {
    const [german, japanese] = ["de", "ja"].map(catalog);
    const keptFiles = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        const requests = name ? await (await caches.open(name)).keys() : [];
        return requests.filter(({ url }) => /locales|scanner/.test(url)).length;
      });
    await player.open(SAMPLE);
    await expect.poll(keptFiles).toBe(3);
    await player.press(german.dialog.menu, german.dialog.settings, japanese.language.name);
    await expect(player.dialog).toContainText(japanese.language.unreviewed);
    await player.press(japanese.button.close, japanese.tool.hint);
    await expect(page.getByRole("status")).toContainText(/^[^a-z]+$/);

    site.close();
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await player.press(japanese.dialog.menu, japanese.dialog.settings, japanese.language.automatic);
    await player.press(
      german.button.close,
      german.tool.hint,
      german.tool.hint,
      german.tool.hint,
      german.hint.apply,
    );
    await expect(player.notice).toBeEmpty();
  });
});

test("a language that cannot be fetched leaves the game in English", async ({ browser, site }) => {
  site.refuse = /^locales/;
  const player = new Player(await browser.newPage({ locale: "fr" }), site);
  await player.open(SAMPLE);
  await player.press("Hint", "Hint", "Hint", "Apply hint");
  await expect(player.page.locator("html")).toHaveAttribute("lang", "en");
  await player.page.close();
});
