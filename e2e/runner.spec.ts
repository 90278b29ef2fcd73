import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test } from "./levelscope";

const FIGURE = "ff8a3d";

async function fact(app: Levelscope, label: string) {
  const text = await app.panel("runner").innerText();
  return text.match(new RegExp(`^${label}\\s+(.+)$`, "m"))[1];
}

async function openMeadow(app: Levelscope) {
  await app.pick(join(FIXTURES, "sonic"));
}

test("the runner is driven with the keys, rewound, and shown the same by its link", async ({ app, page }) => {
  const x = async () => Number.parseFloat(await fact(app, "Position"));
  await app.button("Open").click();
  await openMeadow(app);
  await app.chooseLevel(/Meadow Zone Act 1/);
  await app.tab("Runner");
  await app.press("Put at the start");
  expect(await fact(app, "Position")).toBe("64.00, 364.00");
  expect(await app.count(FIGURE)).toBeGreaterThan(200);

  await page.keyboard.down("ArrowRight");
  await expect.poll(x).toBeGreaterThan(100);
  await page.keyboard.press("p");
  await page.keyboard.up("ArrowRight");
  await expect(app.panel("runner").getByRole("button", { name: "Play" })).toBeVisible();

  const [frame, position] = [Number.parseInt(await fact(app, "Frame"), 10), await fact(app, "Position")];
  await page.keyboard.press(",");
  expect(await fact(app, "Frame")).toBe(`${frame - 1} of ${frame}`);
  expect(await x()).toBeLessThan(Number.parseFloat(position));
  await page.keyboard.press(".");
  expect(await fact(app, "Position")).toBe(position);

  await page.keyboard.press(",");
  const link = await app.link();
  expect(link).toContain(`keys=R${frame}&runner=64,364,${frame - 1},0`);
  const other = await app.inNewTab(link);
  await openMeadow(other);
  await other.tab("Runner");
  expect(await other.panel("runner").innerText()).toBe(await app.panel("runner").innerText());
  expect(await other.fingerprint()).toBe(await app.fingerprint());

  await other.button("Jump").hover();
  await other.page.mouse.down();
  await expect.poll(() => fact(other, "State")).toBe("In the air");
});

test("objects act on a runner that is put down, until the user turns that off", async ({ app, page }) => {
  await app.button("Open").click();
  await openMeadow(app);
  await app.chooseLevel(/Meadow Zone Act 1/);
  await app.tab("Runner");
  await app.press("Put at the start");
  const link = await app.link();
  expect(link).toContain("o.object-physics=true");

  const other = await app.inNewTab(link.replace("runner=64,364,0,0", "keys=-4&runner=136,280,4,0"));
  await openMeadow(other);
  await other.tab("Runner");
  await expect.poll(() => fact(other, "Rings")).toBe("1");
  await expect(other.page.getByText("The runner takes a ring, and has 1")).toBeVisible();

  await page.getByText("Objects act on the runner").click();
  await expect(app.panel("runner")).not.toContainText("Rings");
});
