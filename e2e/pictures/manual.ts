import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, ROOT, test } from "../levelscope";
import { MEADOW } from "../views";

/** Each leads the page to a picture of the manual, on a level of our own. */
const PICTURES: Record<string, (app: Levelscope) => Promise<unknown>> = {
  async showcase(app) {
    await app.visit("/#example=showcase&select=object:1");
    await app.button(/^Push /).click();
    await expect(app.button("Play")).toBeVisible();
    await app.visit((await app.link()).replace(/&step=[^&]*/, "&step=70"));
    await app.events();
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
    await app.tab("Solidity");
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
    await page.mouse.move(200, 16);
    await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.png`) });
  });
}
