import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./levelscope";

test("a mapper follows a message on the graph and the timeline", async ({ app, page }) => {
  await app.view("select=sprite:0");
  await app.press("Push");

  await test.step("arrow keys reach the graph, and the panel's edge makes room for it", async () => {
    await app.events();
    await page.getByRole("tab", { name: "Events" }).press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tab", { name: "Graph" })).toBeFocused();
    const height = async () => (await app.panel("graph").boundingBox()).height;
    const [before, edge] = [await height(), page.getByRole("separator", { name: /bottom/ })];
    await edge.press("ArrowUp");
    const { x, y } = await edge.boundingBox();
    await page.mouse.move(x + 50, y + 3);
    await page.mouse.down();
    await page.mouse.move(x + 50, y - 47);
    await page.mouse.up();
    expect(Math.abs((await height()) - before - 82)).toBeLessThan(2);
  });

  await test.step("the graph shows the live message, selects, and is saved", async () => {
    await app.press("Step", 2);
    await expect(app.panel("graph").locator("[aria-current=true]")).toContainText("Channel 100");
    await app.button("Door 1, Off").click();
    await expect(app.panel("object")).toContainText("Door 1");
    const download = page.waitForEvent("download");
    await app.press("Save as SVG");
    expect(readFileSync(await (await download).path(), "utf8")).toContain(">Toggle switch 0<");
  });

  await test.step("a click on the timeline goes to that moment", async () => {
    await app.tab("Timeline");
    const lane = app.panel("timeline").getByLabel("Door 1", { exact: true });
    await lane.click({ position: { x: (await lane.evaluate((svg) => svg.clientWidth)) / 2, y: 10 } });
    await expect(app.clock()).toContainText(/^2\.[45]\d s/);
    await lane.getByRole("button").first().click();
    await expect(app.clock()).toHaveText("0.00 s, tick 0, step 4");
  });

  await test.step("a channel from the list gets a lane, which the link keeps", async () => {
    await app.tab("Channels");
    await app.panel("channels").getByRole("button", { name: "Channel 103" }).click();
    await app.press("Add Channel 103");
    const other = await app.inNewTab(await app.link());
    await other.tab("Timeline");
    await expect(other.panel("timeline").locator(".strip")).toContainText([/Toggle switch 0/, /Door 1/, /Channel 103/]);
  });
});
