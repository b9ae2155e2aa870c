import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { expect, expectLabel, expectSolved, test } from "./fixtures.js";
import { SAMPLE } from "./player.js";

const NEXT_BUILD = "target/next-site";

test("at most 140 kB are needed before a linked puzzle is playable", async ({ player, page, site }) => {
  // These requests never complete, which shows that play does not wait for them.
  await page.route(/worker-/, () => {});
  await player.open(SAMPLE);
  await player.type(1, 3, 4);
  await player.press("Solve");
  await expectSolved(player);
  const bytes = [...site.sent.values()].reduce((sum, size) => sum + size);
  console.log(`First download: ${bytes} bytes gzipped, in ${[...site.sent.keys()].join(", ")}`);
  expect(bytes).toBeLessThanOrEqual(140_000);
});

test("an empty board stands where the real one will", async ({ player, page, site }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/app-.*wasm/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator(".board")).toBeVisible();
  const place = await page.locator(".board").boundingBox();
  release();
  await player.board.waitFor();
  expect(await page.locator(".board").boundingBox()).toEqual(place);
});

test("a page whose wasm cannot load says so", async ({ page, site }) => {
  site.refuse = /^app.*wasm$/;
  await page.goto(site.url);
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
});

test("the archive plays when unpacked and served", async ({ player, site }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", "target/ninefold-site.tar.gz", "-C", outputDir]);
  site.folder = outputDir;
  await player.open();
  await player.press("Hint", "Hint", "Hint", "Apply hint", "Solve");
  await expectSolved(player);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
  const storedBuilds = (page) => page.evaluate(async () => (await caches.keys()).length);
  /** Looks for an update, and gives the state that it ends in. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
      }
      return worker.state;
    });

  test.beforeEach(async ({ player, page }) => {
    await player.open(SAMPLE);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });

  test("the site is installable, and wholly usable offline after one visit", async ({
    player,
    page,
    site,
  }) => {
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    site.close();
    await player.reload();
    await player.press("New game", "Daily Hard", "Hint", "Hint", "Hint", "Apply hint");
    await player.press("Menu", "Learn", "X-Wing", "Practice");
    await expect(player.message).toContainText("Practice: X-Wing");
  });

  test("an update switches the whole build at the next visit, and keeps the game", async ({
    player,
    page,
    site,
  }) => {
    const wasm = (folder) => readdirSync(folder).filter((name) => name.endsWith(".wasm"));
    expect(new Set([...wasm("dist"), ...wasm(NEXT_BUILD)]).size).toBe(4);
    const first = await buildOf(page);
    await player.type(1, 3, 4);

    site.folder = NEXT_BUILD;
    site.refuse = /^worker.*wasm$/;
    expect(await update(page)).toBe("redundant");
    await player.reload();
    expect(await buildOf(page)).toBe(first);

    site.refuse = undefined;
    await expect.poll(() => update(page)).toBe("activated");
    await player.type(1, 4, 6);
    await player.press("Hint", "Hint", "Hint", "Apply hint");
    expect(await buildOf(page)).toBe(first);
    const oldWorker = await page.locator("meta[name=worker]").getAttribute("content");
    expect(await page.evaluate(async (name) => (await fetch(name)).ok, oldWorker)).toBe(true);

    site.close();
    await player.reload();
    expect(await buildOf(page)).not.toBe(first);
    await expectLabel(player, 1, 4, "6");
    await player.press("Hint", "Hint", "Hint", "Apply hint");
    await expect.poll(() => storedBuilds(page)).toBe(1);
  });
});

// Playwright cannot drive an ordinary Firefox, but Puppeteer can.
test("Firefox plays, hints and solves", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const message = () => page.$eval("[role=status]", (box) => box.textContent);
    const press = (name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();

    await page.goto(`${site.url}#p=${SAMPLE}`);
    await page.locator("[aria-label='Row 1, column 3, empty']").click();
    await page.keyboard.press("4");
    await page.waitForSelector("[aria-label='Row 1, column 3, 4']");
    for (const name of ["Hint", "Hint", "Hint", "Apply hint", "Solve", "Check Subgrids"]) await press(name);
    await expect.poll(message).toBe("Subgrids are ok.");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
