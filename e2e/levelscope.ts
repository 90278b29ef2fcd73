import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { Web } from "./web";

export const ROOT = resolve(import.meta.dirname, "..");
export const FIXTURES = join(ROOT, "fixtures");
export const VAULT = join(ROOT, "web/public/examples/vault.map");
/** Real levels, which only some machines have. */
export const CORPUS = resolve(ROOT, "../shared/corpus");
export const HAS_CORPUS = existsSync(CORPUS);

/** Playwright can answer only the plain file dialog. */
const PLAIN_FILE_DIALOG = "window.showOpenFilePicker = undefined";

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PROGRAM = process.platform === "win32" ? "levelscope.exe" : "levelscope";

export function commandLine(...args: string[]): Buffer {
  return execFileSync(join(TARGET, "debug", PROGRAM), args, { maxBuffer: 1 << 28, stdio: "pipe" });
}

const LIST_TABS = ["Objects", "Channels", "Pieces", "Definitions"];
const TIME_TABS = ["Events", "Timeline", "Graph", "Waiting", "Breakpoints", "Tests"];
/** The panels that can lead the inspector, and then have no fold. */
const LEADS = ["Object", "Channel", "Pins", "Why", "Solidity", "Solidity here", "Art"];

type Area = { left: number; top: number; width: number; height: number };

/** Runs in the page. RGBA bytes in Base64. */
export function canvasBytes(canvas: HTMLCanvasElement, area?: Area) {
  const { left, top, width, height } = area ?? { left: 0, top: 0, width: canvas.width, height: canvas.height };
  // Read from a copy: reading often makes the browser draw the original another way.
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, -left, -top);
  const bytes = copy.getImageData(0, 0, width, height).data;
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

/** The page, as a user handles it. Points are in the level's own units. */
export class Levelscope {
  constructor(
    readonly page: Page,
    readonly errors: Error[] = [],
    /** What a stranger's browser needs to reach the same web. */
    private readonly network: BrowserContextOptions = {},
  ) {}

  async visit(address = "/#example=vault&select=sprite:0") {
    // The address follows the view only after a moment, and going to the same one again would do nothing.
    if (address.includes("#") && this.page.url().endsWith(address)) await this.page.goto("about:blank");
    await this.page.goto(address);
    await expect(this.title()).toBeAttached();
    await this.settled();
  }

  title = () => this.page.locator("h1 b");
  dialog = () => this.page.getByRole("dialog");
  clock = () => this.page.locator(".clock");
  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  panel = (id: string) => this.page.locator(id === "object" ? ".panel.inspector" : `[data-panel=${id}]`);
  /** The present step's line: in Events if that is open, and else in the transport. */
  currentEvent = () => this.page.locator(".say, [data-panel=events] [aria-current=true] .line").first();
  tool = (name: string) => this.page.locator(".tools").getByRole("button", { name: new RegExp(`^${name} ?\\d*$`) });

  /** Opens the panel of that title wherever it is, and returns it. */
  async tab(name: string): Promise<Locator> {
    const { page } = this;
    const title = new RegExp(`^${name.replace("?", "\\?")} ?\\d*$`);
    const expand = async (button: Locator) => {
      if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
    };
    const fold = page.locator("details[data-panel]", { has: page.locator("> summary > span", { hasText: title }) });
    const unfold = async () => {
      if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
      return fold;
    };
    await this.settled();
    if (await this.button("Show all tools").count()) await this.press("Show all tools");
    const opener = name === "Layers" ? this.button(name) : this.tool(name);
    const holder = LIST_TABS.includes(name)
      ? this.tool("Objects")
      : TIME_TABS.includes(name) && page.locator(".opener");
    if (holder) {
      await expand(holder);
      const tab = page.getByRole("tab", { name: title });
      if (name !== "Objects" || (await tab.count())) await tab.click();
    } else if (await fold.count()) {
      return unfold();
    } else if (await opener.count()) {
      await expand(opener);
    } else if (name === "Why" && (await this.panel("why").count())) {
      return this.panel("why");
    } else if (LEADS.includes(name) && (await this.panel("object").count())) {
      return this.panel("object");
    } else if (name !== "Lesson") {
      await expand(this.tool("Overview"));
      return unfold();
    }
    return page.getByRole("group", { name, exact: true });
  }

  async lessons() {
    await this.page.keyboard.press("Control+k");
    await this.page.keyboard.type("Lessons and examples");
    await this.page.getByRole("option", { name: "Lessons and examples" }).click();
  }

  events = () => this.tab("Events");

  /** The list of edits, which is in Overview while nothing is selected. */
  async edits() {
    await this.settled();
    // The first may only close a panel.
    for (let i = 0; i < 2; i++) await this.page.locator(".level").dispatchEvent("keydown", { key: "Escape" });
    return this.tab("Your changes");
  }

  /** Unfolds a section of a panel that is open. */
  async unfold(title: string | RegExp) {
    const summary = this.page.locator("summary", { hasText: title }).first();
    if ((await summary.locator("..").getAttribute("open")) === null) await summary.click();
  }

  /** Waits until nothing is loading or stepping, and the canvas has been drawn. */
  async settled() {
    const frames = () =>
      this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await frames();
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
    await frames();
  }

  async press(name: string, times = 1) {
    for (let i = 0; i < times; i++) {
      await this.button(name).click();
      await this.settled();
    }
  }

  /** A real drop, so that folders arrive as they do from a file manager. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 40,
        y: 700,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await this.settled();
  }

  /** In the dialog that is open. */
  async pick(path: string) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(statSync(path).isDirectory() ? "Choose a folder" : "Choose files or a zip").click();
    await (await chooser).setFiles(path);
    await this.settled();
  }

  async chooseLevel(name: RegExp) {
    await this.dialog().getByRole("listitem").getByRole("button", { name }).first().click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await this.settled();
  }

  /** `source` is a row of its shelf. */
  async openGallery(source?: string) {
    if ((await this.dialog().count()) === 0)
      await this.page.getByRole("heading", { level: 1 }).getByRole("button").click();
    if (source) await this.dialog().getByRole("navigation").getByRole("button", { name: source, exact: true }).click();
    await this.settled();
  }

  async openAddress(address: string) {
    if ((await this.dialog().count()) === 0) await this.button("Open").click();
    else await this.openGallery("Paste an address");
    await this.page.getByLabel("Address of a file").fill(address);
    await this.page.keyboard.press("Enter");
    await this.settled();
  }

  /** `way` is one of the choices that Share has for the user's own files. */
  async link(way?: string) {
    await this.button("Share").click();
    if (way) await this.page.getByLabel(way).check();
    const link = await this.page.getByLabel("Link", { exact: true }).inputValue();
    await this.button("Close").click();
    return link;
  }

  async savePage(file: string) {
    await this.button("Share").click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button("Save HTML file").click()]);
    await download.saveAs(file);
    await this.button("Close").click();
    return file;
  }

  async camera() {
    const [x, y, zoom] = new URLSearchParams((await this.link()).split("#")[1]).get("at").split(",").map(Number);
    return { x, y, zoom };
  }

  /** Types other parts into the address, keeping the level. */
  async view(parts: string) {
    const level = (await this.link())
      .split("#")[1]
      .split("&")
      .filter((part) => /^(example|url|github|commit|file|hash|sum|level|files)=/.test(part));
    await this.page.evaluate((fragment) => location.assign(`#${fragment}`), [...level, parts].join("&"));
    await this.settled();
  }

  /** Where a point is on the canvas and on the page. */
  async locate(x: number, y: number) {
    const [camera, box] = [await this.camera(), await this.page.locator(".level").boundingBox()];
    const [width, height] = await this.page
      .locator(".level")
      .evaluate((level) => [level.clientWidth, level.clientHeight]);
    const left = Math.round(width / 2 - camera.x * camera.zoom) + x * camera.zoom;
    const top = Math.round(height / 2 - camera.y * camera.zoom) + y * camera.zoom;
    return { left, top, x: box.x + left, y: box.y + top };
  }

  async click(x: number, y: number) {
    const at = await this.locate(x, y);
    await this.page.mouse.click(at.x, at.y);
    await this.settled();
  }

  async hover(x: number, y: number) {
    const at = await this.locate(x, y);
    await this.page.mouse.move(at.x, at.y);
  }

  /** RGBA bytes of part of the canvas, or of all of it. */
  async pixels(area?: Area) {
    const text = await this.page.locator(".level canvas").evaluate(canvasBytes, area);
    return Buffer.from(text, "base64");
  }

  async colourAt(x: number, y: number) {
    const { left, top } = await this.locate(x, y);
    return (await this.pixels({ left: Math.floor(left), top: Math.floor(top), width: 1, height: 1 })).toString(
      "hex",
      0,
      3,
    );
  }

  /** How many pixels have a colour, given as `rrggbb`. */
  async count(colour: string) {
    const [pixels, wanted] = [await this.pixels(), Number.parseInt(colour, 16)];
    let count = 0;
    for (let i = 0; i < pixels.length; i += 4) count += Number(pixels.readUIntBE(i, 3) === wanted);
    return count;
  }

  /** Taken with the panels hidden, since labels make way for them. */
  async fingerprint() {
    const togglePanels = async () => {
      await this.page.locator(".level").dispatchEvent("keydown", { key: "\\" });
      await this.settled();
    };
    await togglePanels();
    const pixels = await this.pixels();
    await togglePanels();
    return createHash("sha256").update(pixels).digest("hex");
  }

  /** A tab of a clean profile, as a stranger has. */
  async stranger(options: BrowserContextOptions = {}) {
    const context = await this.page
      .context()
      .browser()
      .newContext({ serviceWorkers: "block", ...this.network, ...options });
    await prepare(context, this.errors);
    this.page.on("close", () => void context.close().catch(() => {}));
    return new Levelscope(await context.newPage(), this.errors, this.network);
  }

  /** The link in a clean profile. */
  async inNewTab(link: string) {
    const other = await this.stranger();
    await other.visit(link);
    return other;
  }
}

/** Collects what the page does not catch, and what its content security policy refuses. */
async function prepare(context: BrowserContext, errors: Error[]) {
  await context.addInitScript(PLAIN_FILE_DIALOG);
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && errors.push(new Error(line.text())));
}

/** Starts on the bundled Blood map, with a stand-in for the web, and fails on any error that `prepare` collects. */
export const test = base.extend<{ app: Levelscope; web: Web }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  web: async ({}, use) => {
    const web = await Web.start();
    await use(web);
    web.stop();
  },
  proxy: ({ web }, use) => use(web.proxySettings()),
  ignoreHTTPSErrors: true,
  app: async ({ page, proxy }, use) => {
    const errors = [];
    await prepare(page.context(), errors);
    const app = new Levelscope(page, errors, { proxy, ignoreHTTPSErrors: true });
    await app.visit();
    await use(app);
    expect(errors).toEqual([]);
  },
});
