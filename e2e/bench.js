// Benchmarks of the page. Times are taken inside it, so that the driver's own delays do not count.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { CHAINED, DESKTOP, LEVELS, PHONE, Player } from "./player.js";
import { serve } from "./server.js";

const USAGE =
  "usage: scripts/bench-page load | keys | generate | practice | hints FILE [COUNT] | import FILE";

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
  changeUntil(() => document.querySelector("[role=grid]")).then(() => {
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { playableAt: performance.now() })));
  });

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
}

async function newPlayer(viewport = DESKTOP) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(instrument);
  return new Player(page, site);
}

/** Lets a new tab settle, or the worker load and fill its stock of puzzles. */
const rest = (player) => player.page.waitForTimeout(2000);

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

const benchmarks = {
  async load() {
    const times = [];
    for (let run = 0; run < 9; run++) {
      const player = await newPlayer(PHONE);
      await rest(player);
      const session = await slowDown(player.page);
      await session.send("Network.enable");
      const throughput = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...throughput });
      await player.page.goto(`${site.url}#p=${CHAINED}`);
      times.push(
        await (
          await player.page.waitForFunction(() => window.playableAt, null, { polling: 500 })
        ).jsonValue(),
      );
      await player.page.close();
    }
    report("first visit until the puzzle is painted", times);
  },

  async keys() {
    const player = await newPlayer(PHONE);
    await player.open(CHAINED);
    await player.press("Fill notes");
    await player.cell(4, 1).click();
    await rest(player);
    await slowDown(player.page);
    await player.page.evaluate(() => {
      const board = document.querySelector("[role=grid]");
      let changedAt;
      new MutationObserver(() => {
        changedAt = performance.now();
      }).observe(board, { subtree: true, attributes: true });
      window.strokes = [];
      addEventListener("keydown", ({ timeStamp }) =>
        requestAnimationFrame(() => {
          const [inTime, script, frameAt] = [changedAt > timeStamp, changedAt - timeStamp, performance.now()];
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => strokes.push({ inTime, work: script + performance.now() - frameAt });
          port2.postMessage(0);
        }),
      );
    });
    for (let round = 0; round < 50; round++) {
      for (const key of [`${(round % 9) + 1}`, "Delete", "ArrowRight", "ArrowLeft"]) {
        await player.page.keyboard.press(key);
        await player.page.waitForTimeout(80);
      }
    }
    const strokes = await player.page.evaluate(() => window.strokes);
    console.log(`in the next frame: ${strokes.filter(({ inTime }) => inTime).length} of ${strokes.length}`);
    report(
      "script, layout and paint",
      strokes.map(({ work }) => work),
    );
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
