import { expect, expectLabel, expectSolved, test } from "./fixtures.js";
import { CLASH, DEAD, OPEN, SAMPLE, SOLVED } from "./player.js";

const CELLS = Array.from({ length: 81 }, (_, index) => ({
  index,
  row: Math.floor(index / 9) + 1,
  column: (index % 9) + 1,
  subgrid: Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3) + 1,
}));

test("a repeat in each kind of unit is named and framed, and Solve then passes all three checks", async ({
  player,
}) => {
  await player.open(SAMPLE);
  expect(new URL(player.page.url()).pathname).toBe("/a/b/");
  for (const [kind, name] of [
    ["row", "Rows"],
    ["column", "Columns"],
    ["subgrid", "Subgrids"],
  ]) {
    for (const number of [1, 6, 8]) {
      const unit = CELLS.filter((cell) => cell[kind] === number);
      const digit = unit.map(({ index }) => SAMPLE[index]).find((given) => given !== ".");
      const { row, column } = unit.find(({ index }) => SAMPLE[index] === ".");
      await player.type(row, column, digit);
      await player.press(`Check ${name}`);
      await expect(player.message).toContainText(`${name} are not ok: ${kind} ${number} has two ${digit}s`);

      const [frame, first] = await Promise.all(
        [player.page.locator(".failed rect"), player.cells.nth(unit[0].index)].map((part) =>
          part.boundingBox(),
        ),
      );
      expect(Math.hypot(frame.x - first.x, frame.y - first.y)).toBeLessThan(4);
      await player.type(row, column, "Delete");
      await expect(player.page.locator(".failed rect")).toHaveCount(0);
    }
  }
  await player.press("Solve");
  await expectSolved(player);
});

test("unfinished is told from a repeat", async ({ player }) => {
  await player.open([...SOLVED].map((digit, index) => ([9, 36, 63].includes(index) ? 0 : digit)).join(""));
  await player.press("Check Rows");
  await expect(player.message).toHaveText(
    "Rows are not ok yet: no repeats so far, but rows 2, 5 and 8 have empty cells.",
  );
});

test("Solve corrects wrong entries, counts them, and can be undone", async ({ player }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 1);
  await player.type(1, 4, 6);
  await player.type(9, 1, 9);
  await player.press("Solve");
  await expect(player.message).toContainText("corrected 2 wrong digits");
  expect(await player.digits()).toBe(SOLVED);
  await player.press("Undo");
  await expectLabel(player, 1, 3, "1");
});

for (const [name, puzzle, message] of [
  ["a clash", CLASH, /clash.*row 1, column 1 and row 1, column 3/],
  ["no solution", DEAD, /no solution/],
  ["several solutions", OPEN, /^Several solutions/],
  ["no givens", "0".repeat(81), /^Several solutions/],
]) {
  test(`a puzzle with ${name} says so on opening, Solve and Hint`, async ({ player }) => {
    await player.open(puzzle);
    await expect(player.message).toHaveText(message);
    for (const button of ["Solve", "Hint"]) {
      await player.press("Check Rows", button);
      await expect(player.message).toHaveText(message);
    }
    expect(await player.digits()).toBe(puzzle.replaceAll("0", "."));
  });
}

test("a first visit lands on an easy puzzle", async ({ player }) => {
  await player.open();
  await expect(player.page.getByRole("banner")).toContainText("Easy");
  await player.press("Solve");
  await expectSolved(player);
});

test("a bad link names its fault and leaves a playable page", async ({ player }) => {
  await player.open(SAMPLE.slice(1));
  await expect(player.message).toContainText(/link.*80/);
  await player.open(`<b>${SAMPLE.slice(3)}`);
  await expect(player.message).not.toContainText("80");
  await expect(player.message).toContainText("link");
  await player.press("Solve");
  await expectSolved(player);
});
