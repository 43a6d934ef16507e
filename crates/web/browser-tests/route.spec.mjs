import { expect, test } from "./playground.mjs";

test("a route follows what is painted @main", async ({ app }) => {
  await app.open({ piece: "wazir", files: "3", ranks: "3", view: "route" });
  await app.tool("Start");
  await app.press("a1");
  await expect(app.main).toContainText("9 of 9 squares reached");
  await app.tool("Target");
  await app.press("c3");
  await expect(app.main).toContainText("Fewest moves4Shortest routes6");
  await app.tool("Wall");
  await app.drag("b2", "c2");
  await expect(app.main).toContainText("Shortest routes1One of them is a1 a2 a3 b3 c3.");
  for (const [tool, label] of [
    ["Hole", "Holes: a3"],
    ["Enemy", "Enemies: a3"],
  ]) {
    await app.tool(tool);
    await app.press("a3");
    await expect(app.board).toContainText(label);
    await expect(app.main).toContainText("No route leads to the target.");
  }
  await app.click("Clear the board");
  await app.tool("Zone");
  await app.drag("b1", "c1");
  await expect(app.main).toContainText("3 of 9 squares reached");
});

test("a grid and a FEN are pasted", async ({ app, page }) => {
  await app.open({ piece: "knight", view: "route" });
  await page.getByText("Paste a grid or a FEN").click();
  const paste = async (text) => {
    await page.getByRole("textbox", { name: "Grid or FEN" }).fill(text);
    await app.click("Use it");
  };
  await paste("S.#\n...\n.G.");
  await expect(app.main).toContainText("One of them is a3 b1.");
  await paste("010\n001");
  await expect(app.fault).toContainText("wall characters");
  await paste("startpos");
  await expect(app.board).toContainText("Black king: e8");
  await app.tool("Start");
  await app.press("g1");
  await app.tool("Target");
  await app.press("e8");
  await expect(app.main).toContainText("Fewest moves5");
});
