// Benchmarks of the page. Times are taken inside it, so that the driver's own delays do not count.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { picture } from "./drawing.js";
import { CHAINED, DESKTOP, LEVELS, PHONE, Player, SAMPLE, SOLVED } from "./player.js";
import { serve } from "./server.js";

const USAGE =
  "usage: scripts/bench-page load [BUILD] | keys [BUILD] | games | generate | course | review | picture [FILE] | practice | hints FILE [COUNT] | import FILE";

/** Runs in the page. */
function instrument() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({
    type: "longtask",
  });
  const changeUntil = (done) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => done() && resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const onceShown = async (name, done) => {
    await changeUntil(done);
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { [name]: performance.now() })));
  };
  onceShown("givensAt", () => document.querySelector(".given:not(:empty)"));
  onceShown("playableAt", () => document.querySelector("[role=grid]"));

  /** Presses a button, and gives the time until its answer is in the page. */
  window.timePress = async (name) => {
    const buttons = [...document.querySelectorAll("button")];
    const button = buttons.findLast((button) => (button.ariaLabel ?? button.textContent) === name);
    const answered = changeUntil(() => document.querySelector("[role=status][aria-busy=false]"));
    const start = performance.now();
    button.click();
    await answered;
    const time = performance.now() - start;
    await new Promise((next) => setTimeout(next));
    return time;
  };
}

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(1);
  console.log(`${name}: ${times.length} runs, median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`);
  return sorted[Math.ceil(sorted.length / 2) - 1];
}

async function newPlayer(viewport = DESKTOP, host = site) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(instrument);
  return new Player(page, host);
}

/** Lets a new tab settle, or the worker load and fill its stock of puzzles. */
const rest = (player) => player.page.waitForTimeout(2000);

const timeOf = async (page, name) =>
  (await page.waitForFunction((name) => window[name], name, { polling: 500 })).jsonValue();

/** Runs `measure` in turn on this build and on the one in another folder, and reports each figure. */
async function beside(folder, runs, measure) {
  const hosts = folder ? [site, await serve(folder)] : [site];
  const results = hosts.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, host] of hosts.entries()) {
      const player = await newPlayer(PHONE, host);
      results[index].push(await measure(player, await player.page.context().newCDPSession(player.page)));
      await player.page.close();
    }
  }
  for (const figure of Object.keys(results[0][0])) {
    const [ours, theirs] = hosts.map((host, index) =>
      report(
        `${figure}, ${host.folder}`,
        results[index].map((result) => result[figure]),
      ),
    );
    if (theirs) console.log(`ratio of the medians: ${(ours / theirs).toFixed(2)}`);
  }
  hosts[1]?.close();
}

/** A version 1 backup of so many games, each of its own puzzle. Nine in ten are finished. */
function backupOf(count) {
  const items = Array.from({ length: count }, (_, game) => {
    // The game's number picks which of the first 20 cells are blank.
    const isBlank = (cell) => cell > 50 || (cell < 20 && (game >> cell) & 1);
    const puzzle = [...SOLVED].map((digit, cell) => (isBlank(cell) ? "." : digit)).join("");
    const moves = [...SOLVED].flatMap((digit, cell) =>
      isBlank(cell) ? [`move ${Math.floor(cell / 9) + 1}${(cell % 9) + 1}d${digit}`] : [],
    );
    const [isFinished, at] = [game % 10 > 0, 1_700_000_000 + game * 4000];
    const lines = ["ninefold game 1", `puzzle ${puzzle}`, `daily ${19_000 + Math.floor(game / 6)}`];
    lines.push(
      `level ${LEVELS[game % 6].toLowerCase()}`,
      `played ${at}`,
      `done ${isFinished ? moves.length : 5}`,
    );
    lines.push(...(isFinished ? [`finish ${at} ${200 + (game % 300)} none`] : []), ...moves, "end");
    return `item ninefold:game:${puzzle}\n${lines.map((line) => `| ${line}\n`).join("")}`;
  });
  return Buffer.from(`ninefold backup 1\n${items.join("")}end\n`);
}

const benchmarks = {
  load: (folder = "") =>
    beside(folder, 9, async (player, session) => {
      await rest(player);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await session.send("Network.enable");
      const throughput = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...throughput });
      await player.page.goto(`${player.site.url}#p=${CHAINED}`);
      const playable = await timeOf(player.page, "playableAt");
      return { "givens on screen": await timeOf(player.page, "givensAt"), "ready for a digit": playable };
    }),

  keys: (folder = "") =>
    beside(folder, 5, async (player, session) => {
      await player.open(CHAINED);
      await player.type(4, 1, "f");
      await rest(player);
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      const metrics = async () => (await session.send("Performance.getMetrics")).metrics;
      const before = await metrics();
      const keys = Array.from({ length: 27 }, (_, round) => [
        `${(round % 9) + 1}`,
        "Delete",
        "ArrowRight",
        "ArrowLeft",
      ]).flat();
      for (const key of keys) {
        await player.page.keyboard.press(key);
        await sleep(60);
      }
      const spent = (await metrics()).map(({ name, value }, index) => [
        name,
        (1000 * (value - before[index].value)) / keys.length,
      ]);
      const { TaskDuration, ScriptDuration, RecalcStyleDuration, LayoutDuration } = Object.fromEntries(spent);
      return {
        "main thread, for each key": TaskDuration,
        "of that, script": ScriptDuration,
        "of that, style and layout": RecalcStyleDuration + LayoutDuration,
      };
    }),

  async games() {
    for (const count of [20, 2000, 20_000]) {
      const profile = mkdtempSync(join(tmpdir(), "ninefold-"));
      const context = await chromium.launchPersistentContext(profile, {
        ...launchOptions,
        serviceWorkers: "block",
      });
      const player = new Player(await context.newPage(), site);
      await player.page.addInitScript(instrument);
      await player.open(CHAINED);
      const start = performance.now();
      await player.chooseFile(backupOf(count));
      await player.dialog.getByText(`Added ${count} games`).waitFor({ timeout: 600_000 });
      console.log(`${count} games: imported in ${(performance.now() - start).toFixed(0)} ms`);
      const times = { "start-up": [], "Saved games": [], Statistics: [] };
      for (let run = 0; run < 9; run++) {
        await player.reload();
        times["start-up"].push(await timeOf(player.page, "playableAt"));
        await rest(player);
        for (const name of ["Saved games", "Statistics"]) {
          await player.press("Menu");
          times[name].push(await player.page.evaluate((name) => timePress(name), name));
          await player.press("Close");
        }
      }
      for (const [name, runs] of Object.entries(times)) report(name, runs);
      await context.close();
      rmSync(profile, { recursive: true });
    }
  },

  // A daily puzzle is never kept ready, so each one is generated while the player waits.
  async generate() {
    const player = await newPlayer();
    await player.open(CHAINED);
    await rest(player);
    for (const level of LEVELS) {
      const times = await player.page.evaluate(async (level) => {
        const times = [];
        for (let day = 0; day < 50; day++) {
          Date.prototype.getTime = () => Date.UTC(2030, 0, day, 12);
          await timePress("New game");
          times.push(await timePress(`Daily ${level}`));
        }
        return times;
      }, level);
      report(level, times);
    }
  },

  async course() {
    const player = await newPlayer();
    await player.open(CHAINED);
    await rest(player);
    await player.press("New game", "Nothing harder than…");
    const names = await player.dialog.locator(".two button").allTextContents();
    await player.press("Close");
    const times = await player.page.evaluate(async (names) => {
      const times = [];
      for (const name of names.flatMap((name) => Array(10).fill(name))) {
        for (const step of ["New game", "Nothing harder than…"]) await timePress(step);
        times.push(await timePress(name));
      }
      return times;
    }, names);
    report("a puzzle for each technique of the course", times);
  },

  // Filling the cells in reading order makes many leaps, which cost the most to judge.
  async review() {
    const [player, friend, times] = [await newPlayer(), await newPlayer(), []];
    await player.open(CHAINED);
    await rest(player);
    let longTasks = 0;
    for (let game = 0; game < 10; game++) {
      await player.press("New game", "Expert");
      await friend.open(await player.digits());
      await friend.press("Solve");
      await player.fill(await friend.digits());
      await rest(player);
      await player.page.evaluate(() => window.longTasks.splice(0));
      times.push(await player.page.evaluate(() => timePress("Review")));
      longTasks += await player.page.evaluate(() => window.longTasks.length);
    }
    report("review of an expert game", times);
    console.log(`tasks over 50 ms on the page's thread: ${longTasks}`);
  },

  // Each read is a new visitor's first. A person spends some seconds choosing; a drop comes unannounced.
  async picture(file = "") {
    for (const way of ["chosen", "dropped"]) {
      const times = [];
      for (let run = 0; run < 7; run++) {
        const player = await newPlayer();
        const { page } = player;
        await player.open(CHAINED);
        const photo = file || (await picture(page, { givens: SAMPLE, size: [3000, 4000] }));
        await page.evaluate(() => {
          addEventListener("change", () => Object.assign(window, { chosenAt: performance.now() }), true);
          const isRead = () => document.querySelector(".photo") && !window.took;
          const note = () => isRead() && Object.assign(window, { took: performance.now() - window.chosenAt });
          new MutationObserver(note).observe(document, { subtree: true, childList: true });
        });
        await player.press("New game");
        page.on("filechooser", () => {});
        if (way === "chosen") await page.getByText("From a picture").click();
        await rest(player);
        await page.getByLabel("From a picture").setInputFiles(photo);
        times.push(await timeOf(page, "took"));
        await page.close();
      }
      report(`from a picture that is ${way} to the editor`, times);
    }
  },

  async practice() {
    const player = await newPlayer();
    await player.open(CHAINED);
    await rest(player);
    await player.press("Menu", "Learn");
    const times = [];
    for (const name of await player.dialog.getByRole("group").getByRole("button").allTextContents()) {
      await player.press(name);
      if (await player.button("Practice").count())
        times.push(await player.page.evaluate(() => timePress("Practice")));
      await player.press("Menu", "Learn");
    }
    report("starting each technique's practice", times);
  },

  async hints(file, count = 100) {
    const puzzles = readFileSync(file, "utf8").match(/(?<![0-9.])[0-9.]{81}(?![0-9.])/g);
    const player = await newPlayer();
    await player.open(CHAINED);
    await rest(player);
    await player.page.evaluate(() => longTasks.splice(0));
    const times = [];
    for (const puzzle of puzzles.slice(0, Number(count))) {
      await player.open(puzzle);
      const solving = player.page.evaluate(async () => {
        const times = [];
        while (document.querySelector("[role=gridcell][aria-label*=empty]")) {
          times.push(await timePress("Hint"));
          for (const name of ["Hint", "Hint", "Apply hint"]) await timePress(name);
        }
        return times;
      });
      times.push(...(await solving));
    }
    report("hint", times);
    console.log(
      `within 100 ms: ${((100 * times.filter((time) => time <= 100).length) / times.length).toFixed(2)}%`,
    );
    console.log(
      `tasks over 50 ms on the page's thread: ${await player.page.evaluate(() => longTasks.length)}`,
    );
  },

  async import(file) {
    const player = await newPlayer();
    await player.open(CHAINED);
    await rest(player);
    const start = performance.now();
    await player.chooseFile(readFileSync(file));
    await player.button("Next page").waitFor();
    console.log(`until the picker shows, driver included: ${(performance.now() - start).toFixed(0)} ms`);
    const times = [];
    for (let page = 0; page < 50; page++)
      times.push(await player.page.evaluate(() => timePress("Next page")));
    report("turning a page", times);
  },
};

const [name, ...options] = process.argv.slice(2);
if (!Object.hasOwn(benchmarks, name) || options.length < benchmarks[name].length) {
  console.error(USAGE);
  process.exit(2);
}
const site = await serve();
const browser = await chromium.launch(launchOptions);
await benchmarks[name](...options).finally(() => browser.close().then(site.close));
