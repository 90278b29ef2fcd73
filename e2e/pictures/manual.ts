import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, ROOT, test } from "../levelscope";
import { MEADOW } from "../views";

/** Each leads the page to a picture of the manual, on a level of our own. */
const PICTURES: Record<string, (app: Levelscope) => Promise<unknown>> = {
  async showcase(app) {
    // The whole chain, from the button to the beacon, fits between the panels.
    await app.visit("/#example=showcase&select=object:1&at=526,389,1.3");
    await app.button(/^Push /).click();
    await app.settled();
    await expect(app.button("Play")).toBeVisible();
    // The chain has ended by this frame, and the button has not yet sprung back.
    await app.page.getByRole("slider", { name: "Time" }).fill("70");
    await expect(await app.events()).toContainText("Beacon turns On");
  },
  async door(app) {
    await app.visit("/#example=vault&select=sprite:0");
    await app.press("Push");
    await app.press("Step", 4);
    await app.events();
    await expect(app.button("Play")).toBeVisible();
  },
  async walkthrough(app) {
    await app.visit("/#example=mill&o.fold=1&o.walkthrough=exit&o.walkthrough.leg=3");
    await expect(app.button("Play this leg")).toBeVisible();
    await app.page.keyboard.press("0");
  },
  pond: (app) => app.visit("/#example=mill&eye=6500,1900,22500,328,-22"),
  async sonic(app) {
    await app.drop(join(FIXTURES, "sonic"));
    await app.chooseLevel(MEADOW);
    // Faint solidity leaves the art its colours. The click is on the slope.
    await app.view("at=342,310,2&show=solid1&o.fade=30");
    await app.click(300, 364);
    await app.tab("Solidity here");
  },
  garden: (app) => app.visit("/#example=garden"),
  async lesson(app) {
    await app.visit("/#example=blood-ids&o.page=2");
    await app.press("Shut.");
    await expect(app.button("Play")).toBeVisible();
  },
  async sandbox(app) {
    await app.visit("/#example=sandbox");
    await app.press("+ Door");
    await app.panel("lesson").getByLabel("rx", { exact: true }).selectOption({ label: "100" });
    await app.press("+ Lamp");
    await app.press("+ Switch");
    await app.panel("lesson").getByLabel("tx", { exact: true }).selectOption({ label: "100" });
  },
};

for (const [name, lead] of Object.entries(PICTURES)) {
  test(name, async ({ app, page }) => {
    await lead(app);
    await app.settled();
    // On a panel's margin the pointer raises no tip and lights no button.
    await page.mouse.move(200, 16);
    await page.locator(".level").dispatchEvent("pointerleave");
    await expect(page.locator(".tip")).toHaveCount(0);
    await app.settled();
    await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.png`) });
  });
}
