import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { picture } from "./drawing.js";
import { expect, expectSolved, held, test } from "./fixtures.js";
import { CHAINED, DESKTOP, PHONE, SAMPLE } from "./player.js";

test("the styles set every custom property that they read", () => {
  const styles = readdirSync("styles").map((name) => readFileSync(`styles/${name}`, "utf8"));
  const names = (pattern) => styles.flatMap((sheet) => sheet.match(pattern) ?? []);
  const [read, set] = [names(/(?<=var\()--[\w-]+/g), names(/--[\w-]+(?=:)/g)];
  expect(read).toContain("--board");
  expect(read.filter((name) => !set.includes(name))).toEqual([]);
});

test("play does not wait for the worker, and a first hint needs at most 1,000 kB", async ({
  player,
  page,
  site,
}) => {
  const { promise: released, resolve: release } = held();
  await page.context().route(/worker_bg/, (route) => released.then(() => route.continue()));
  const kilobytes = () => Math.round([...site.sent.values()].reduce((sum, size) => sum + size) / 1000);
  await player.open(SAMPLE);
  await player.press("Solve");
  await expectSolved(player);
  const playable = kilobytes();
  release();
  await player.press("Undo", "Hint", "Hint", "Hint", "Apply hint");
  console.log(`Gzipped: ${playable} kB until a puzzle is playable, ${kilobytes()} kB until a first hint`);
  expect(kilobytes()).toBeLessThanOrEqual(1000);
});

for (const [viewport, link] of [
  [PHONE, `#p=${SAMPLE}`],
  [DESKTOP, ""],
]) {
  test(`before the wasm, a first visit ${link ? "with" : "without"} a link shows the givens where the game will`, async ({
    player,
    page,
    site,
  }) => {
    const { promise: released, resolve: release } = held();
    await page.setViewportSize(viewport);
    await page.route(/app_bg/, (route) => released.then(() => route.continue()));
    await page.goto(site.url + link, { waitUntil: "domcontentloaded" });
    const givens = (await page.locator(".cell").allTextContents()).map((given) => given || ".").join("");
    const clip = await page.locator(".board").boundingBox();
    const preview = await page.screenshot({ clip });
    release();
    await player.board.waitFor();
    expect(await player.digits()).toBe(givens);
    expect((await page.screenshot({ clip })).equals(preview)).toBe(true);
  });
}

test("a return visit is not shown another puzzle while it loads", async ({ player, page }) => {
  await player.open();
  await page.route(/app_bg/, () => {});
  await page.goto(player.site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".cell")).toHaveText(Array(81).fill(""));
});

test("a page that is opened from a file says so", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByText("cannot run from a file")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("a page whose start script is cut short, anywhere, says so", async ({ page, site }) => {
  for (const share of [0, 0.04, 0.5, 0.9]) {
    site.alter = (name, file) => (name.endsWith("/start.js") ? file.subarray(0, file.length * share) : file);
    await page.goto(site.url);
    await expect(page.getByText("missing or cut short")).toBeVisible();
  }
});

test("a page whose wasm cannot load says so", async ({ page, site }) => {
  site.refuse = /app_bg/;
  await page.goto(site.url);
  await expect(page.getByText("Check your connection")).toBeVisible();
});

test("the archive plays on a host with Jekyll, few known extensions and the wrong wasm type", async ({
  player,
  page,
  site,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", "target/ninefold-site.tar.gz", "-C", outputDir]);
  site.folder = outputDir;
  // Jekyll drops or converts the first three kinds of name.
  site.refuse =
    /(^|\/)[_.#~]|\.md$|^(vendor|node_modules)|\.(?!(html|css|js|wasm|txt|png|svg|webmanifest)$)\w+$/;
  site.types = { ".wasm": "application/octet-stream" };
  await player.open(CHAINED);
  await player.press("New game");
  await page.getByLabel("Open a file").setInputFiles(await picture(page, { givens: SAMPLE }));
  await player.button("Play this puzzle").waitFor();
  await player.press("Play this puzzle", "Hint", "Hint", "Hint", "Apply hint", "Solve");
  await expectSolved(player);
  await player.press("Menu", "Settings", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("Trunk's own output plays, with no release step", async ({ player, page, site }) => {
  site.folder = "target/trunk";
  await player.open(SAMPLE);
  await player.press("Hint", "Hint", "Hint", "Apply hint", "Menu", "Settings", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
