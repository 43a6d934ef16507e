// What a newcomer meets: slips, stale answers, examples and words.
import { expect, test } from "./playground.mjs";

const PIECE = "Name or Betza notation";
const play = (ini, moves = "") => ({ ini, moves, tab: "play", view: "variant" });

for (const view of ["piece", "route"]) {
  test(`a bad size marks its own field of the ${view}, and fades the old board`, async ({
    app,
    page,
  }) => {
    await app.open({ piece: "R", view });
    await app.fill("Files", "0");
    await expect(page.locator("[aria-invalid=true]")).toHaveAccessibleName("Files");
    await expect(page.locator(".rest .fault")).toContainText("a whole number");
    await expect(page.locator(".outdated .live")).toHaveCount(1);
    const address = page.url();
    await app.press("b2");
    expect(page.url()).toBe(address);
  });
}

for (const [ini, kind, line] of [
  ["[a:chess]\nstartFen = kk6/8/8/8/8/8/8/K7 w", "error", 2],
  ["[a:chess]\n\nstartFen = k7/8/8/8/8/8/8/K7 w X?", "error", 3],
  ["[a:chess]\ncastling = true\ncastling = false", "note", 2],
  ["# Mine\n[shogi:chess]", "error", 2],
  ["[shogi:chess]\n[a:chess]", "error", 1],
  ["[a:chess]\nmaxFile = ?\n[b:chess]", "error", 2],
]) {
  test(`Edit marks line ${line} of ${JSON.stringify(ini)}`, async ({ app, page }) => {
    await app.open({ ini, view: "variant" });
    await expect(page.locator(`.stripe.${kind}`)).toHaveAttribute("data-line", `${line}`);
  });
}

test("the caret stays with its character when the notation wraps", async ({ app, page }) => {
  await page.setViewportSize({ width: 280, height: 600 });
  await app.open({ piece: `${"fmWfcF".repeat(7)}?N`, view: "piece" });
  await expect(page.locator(".fault mark")).toHaveText("?^");
});

test("a fault of typed moves goes with its game", async ({ app }) => {
  await app.open(play("[mine:chess]", "f3 e5 g4 Qh4"));
  await app.fill("Type moves", "e4");
  await app.click("Make them");
  await expect(app.fault).toContainText("over");
  await app.click("New game");
  await expect(app.fault).toHaveCount(0);
});

test("a comparison follows the size before its mates are known", async ({ app, page }) => {
  await app.open({ piece: "W", kept: "Q\nR\nRN", view: "piece" });
  await page.getByLabel("Files").fill("18");
  await page.getByLabel("Ranks").fill("18");
  await expect(page.locator(".cards > li").first()).toContainText(
    /18 files and 18 ranks[^]*Matesworking/,
  );
});

test("a variant typed over the example has its own title", async ({ app }) => {
  await app.open();
  await app.click("Variant");
  await app.fill("variants.ini", "[mine:chess]");
  await app.click("Rules page");
  expect(await app.downloaded("Download the page")).toContain("<h1>Mine</h1>");
});

test("example pawns belong to their piece, and the user's own to the board", async ({ app }) => {
  await app.open({ piece: "cannon", view: "piece" });
  await app.press("c3");
  await expect(app.board).toContainText("pawn");
  await app.fill(PIECE, "knight");
  await expect(app.board).not.toContainText("pawn");
  await app.fill(PIECE, "grasshopper");
  await expect(app.board).toContainText("Moves or captures:");
  await expect(app.main).toContainText("It needs other men to move at all.");
  await app.press("h8");
  await app.tool("A friend");
  await app.press("a2");
  await expect(app.main).toContainText("need a man in the way");
  await app.fill("Files", "4");
  await app.press("b1");
  await expect(app.board).toContainText("White pawn: b1, a2");
});

test("a double click adds a piece once, and a type is replaced everywhere @main", async ({
  app,
  page,
}) => {
  await app.open({ piece: "zebra", view: "piece" });
  await page.getByRole("button", { name: "Add to my variant" }).dblclick({ delay: 150 });
  await expect(app.ini).toHaveValue(/z:Z/);
  await app.settled();
  expect((await app.ini.inputValue()).match(/customPiece/g)).toHaveLength(2);
  await page.getByLabel("Replace", { exact: true }).selectOption("n");
  await page.getByLabel("By", { exact: true }).selectOption("z");
  await app.click("Replace everywhere");
  await expect(app.board).toContainText("White zebra: b1, g1");
  await app.click("Rules page");
  await expect(page.locator("iframe")).not.toHaveAttribute(
    "srcdoc",
    /to a knight|knight or|knight,/,
  );
});

test("mazes are pasted with their ends, onto a flat board", async ({ app, page }) => {
  await app.open({ piece: "wazir", wrap: "both", view: "route" });
  await page.getByText("Paste a grid or a FEN").click();
  const paste = async (text) => {
    await page.getByRole("textbox", { name: "Grid or FEN" }).fill(text);
    await app.click("Use it");
  };
  for (const maze of ["s..g\n....", "A..B\n...."]) {
    await paste(maze);
    await expect(app.main).toContainText("Fewest moves3");
  }
  await app.tool("Start");
  await app.press("a2");
  await expect(app.main).toContainText("Put down a start.");
  await paste(`S${".".repeat(49)}\n${`${".".repeat(50)}\n`.repeat(49)}`);
  await app.click("Zoom in: distances");
  const square = await page.locator(".zoomed .square").first().boundingBox();
  expect(square.width).toBeGreaterThan(28);
  await paste("startpos");
  await app.fill(PIECE, "knight");
  await app.press("g8");
  await expect(app.board).toContainText("Moves: f6, h6");
  await expect(app.board).not.toContainText("Captures");
});

test("a king castles onto its rook, and shogi asks in words", async ({ app, page }) => {
  await app.open(play("[mine:chess]\nstartFen = k7/8/8/8/8/8/8/4K2R w K"));
  await app.press("e1", "h1");
  await expect(page.locator(".moves")).toHaveText("1. O-O");
  await app.open(play("[mine:shogi]", "c3c4 g7g6"));
  await app.press("b2", "h8");
  await expect(page.locator(".choices button")).toHaveText([/: do not promote$/, /: promote$/]);
});

test("a quick drag leaves no gaps", async ({ app, page }) => {
  await app.open({ piece: "wazir", view: "route" });
  await page.mouse.move(...(await app.centre("a4")));
  await page.mouse.down();
  await page.mouse.move(...(await app.centre("h4")));
  await page.mouse.up();
  await expect(app.board).toContainText("Walls: a4, b4, c4, d4, e4, f4, g4, h4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("a swipe scrolls, a tap presses, and a finger that is held paints", async ({
    app,
    page,
  }) => {
    await app.open({ piece: "wazir", view: "route" });
    await app.touch(...(await app.centre("c3")));
    await expect(app.board).toContainText("Walls: c3.");
    await app.slide("e2", "e6", 600);
    await expect(app.board).toContainText("Walls: e2, c3, e3, e4, e5, e6.");
    const [, before] = await app.centre("g2");
    const scrolled = await page.evaluate(() => scrollY);
    await app.slide("g2", "g6", 0);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + before / 20);
    await expect(app.board).toContainText("Walls: e2, c3, e3, e4, e5, e6.");
  });

  test("the board stays put when a hand gets its first piece", async ({ app }) => {
    await app.open(play("[mine:crazyhouse]", "e4 d5 Nc3"));
    const place = await app.centre("e4");
    for (const square of ["d5", "e4"]) await app.touch(...(await app.centre(square)));
    await expect(app.main).toContainText("dxe4");
    expect(await app.centre("e4")).toEqual(place);
  });
});
