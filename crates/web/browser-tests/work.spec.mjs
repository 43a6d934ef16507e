import { address, expect, test } from "./playground.mjs";

const NAME = "Name or Betza notation";

test("Undo takes back a burst of typing, and Back a change of view", async ({ app, page }) => {
  await app.open({ piece: "W", view: "piece" });
  await page.getByLabel(NAME).press("End");
  await page.keyboard.type("AD");
  await app.click("Route");
  await page.goBack();
  await expect(page.getByLabel(NAME)).toHaveValue("WAD");
  await app.click("Undo");
  await expect(page.getByLabel(NAME)).toHaveValue("W");
  for (const [keys, text] of [
    ["Control+Shift+Z", "WAD"],
    ["Meta+z", "W"],
    ["Control+y", "WAD"],
  ]) {
    await page.getByLabel(NAME).press(keys);
    await expect(page.getByLabel(NAME)).toHaveValue(text);
  }
});

test("a stroke is one step, and a field that holds no work keeps its own undo", async ({
  app,
  page,
}) => {
  await app.open({ piece: "wazir", files: "3", ranks: "3", view: "route" });
  await app.drag("a2", "c2");
  await page.getByText("Paste a grid or a FEN").click();
  const grid = page.getByRole("textbox", { name: "Grid or FEN" });
  await grid.pressSequentially("S");
  await grid.press("Control+z");
  await expect(grid).toHaveValue("");
  await expect(app.board).toContainText("a2, b2, c2");
  await app.click("Undo");
  await expect(app.board).not.toContainText("a2");
});

test("work survives a reload, and a visit to someone's link", async ({ app, page }) => {
  await app.open();
  await app.fill(NAME, "camel");
  await page.reload();
  await expect(page.getByLabel(NAME)).toHaveValue("camel");
  for (const isFreshPage of [false, true]) {
    if (isFreshPage) await page.goto("about:blank");
    await app.open({ piece: "zebra", view: "piece" });
    await expect(page.getByLabel(NAME)).toHaveValue("zebra");
    await app.fill(NAME, "rose");
    await page.reload();
    await expect(page.getByLabel(NAME)).toHaveValue("rose");
    await app.click("Back to my work");
    await expect(page.getByLabel(NAME)).toHaveValue("camel");
  }
  await app.open({ piece: "zebra", view: "piece" });
  await app.click("Keep it");
  await app.open();
  await expect(page.getByLabel(NAME)).toHaveValue("zebra");
  await expect(page.getByLabel("My pieces").locator("option")).toHaveText(["camel", "zebra"]);
});

for (const link of [
  "piece=N&files=1",
  "piece=N&wrap=knot&view=piece",
  "piece=%E&view=piece",
  "view=constructor",
]) {
  test(`the damaged link ${link} gives a message`, async ({ app, page }) => {
    await page.goto(`${address}#${link}`);
    await expect(app.fault).toContainText("damaged");
    await expect(app.board).toContainText("8 files");
  });
}

test("a panic gives a message, and the page goes on", async ({ app, page }) => {
  // A question that the libraries do not know makes them panic.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (data) {
      post.call(this, data.includes?.("boom") ? "{}" : data);
    };
  });
  await app.open({ piece: "boom", view: "piece" });
  await expect(app.fault).toContainText("the page asks only known questions");
  await app.fill(NAME, "R");
  await expect(app.board).toContainText("White rook");
});

test("text from a link stays text", async ({ app, page }) => {
  const tag = '</title></desc><img src=x onerror="alert(1)">';
  const ini = `[${tag}:chess]\npieceNames = q:${tag}\n${tag} = 1`;
  const links = [
    { piece: tag, kept: tag, partner: tag, view: "piece" },
    { piece: "N", walls: tag, view: "route" },
    ...["edit", "review", "play", "page"].map((tab) => ({
      ini,
      tab,
      moves: tag,
      intro: tag,
      view: "variant",
    })),
  ];
  for (const link of links) {
    await app.open(link);
    const frame = page.frames().at(-1);
    await expect(frame.locator("body")).toContainText("<img");
    await expect(frame.locator("img")).toHaveCount(0);
  }
});
