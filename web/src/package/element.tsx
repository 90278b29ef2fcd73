// Defines <level-scope>. Its types are in pkg-config/npm/element.d.ts.

import { render } from "preact";
import type { LevelScopeElement } from "../../../pkg-config/npm/element";
import type { Level } from "../../../pkg-config/npm/index";
import { onPanic } from "../../generated/wasm/levelscope";
import { KeyScope } from "../components/hooks";
import { messageOf, reportCrash } from "../crash";
import { isolateShownText } from "../direction";
import { Engine } from "../engine";
import { Layout } from "../frame/layout";
import { Preferences } from "../frame/preferences";
import { checkedAddress, parsedAddress } from "../loading/network";
import { Opener } from "../loading/opener";
import { followVisits } from "../loading/visits";
import { loadCore, SITE } from "./core";
import { Embedded } from "./Embedded";
import OWN_STYLE from "./embedded.css?inline";
import { levelOn } from "./level";
import { resolve } from "./source";

const PAGE_STYLES = import.meta.glob<string>("../styles/*.css", { query: "?inline", import: "default", eager: true });
const styles = new CSSStyleSheet();
styles.replaceSync([...Object.values(PAGE_STYLES), OWN_STYLE].join("\n"));

class LevelScope extends HTMLElement implements LevelScopeElement {
  static observedAttributes = ["src", "link", "level"];

  private readonly root = this.attachShadow({ mode: "open" });
  private parts: { engine: Engine; opener: Opener } | undefined;
  private showing: Promise<Level> | undefined;

  get ready(): Promise<Level> {
    this.showing ??= this.show();
    return this.showing;
  }

  connectedCallback(): void {
    // The element shows a failure itself.
    this.ready.catch(() => {});
  }

  disconnectedCallback(): void {
    const transport = this.parts?.engine.status.peek()?.transport;
    if (transport?.playing) this.parts?.engine.send({ kind: "play_or_pause" });
  }

  attributeChangedCallback(): void {
    this.showing = undefined;
    if (this.isConnected) this.connectedCallback();
  }

  private async show(): Promise<Level> {
    await loadCore().catch((problem) => {
      this.root.textContent = `Levelscope could not be loaded: ${messageOf(problem)}`;
      throw problem;
    });
    this.parts ??= this.build();
    const { engine, opener } = this.parts;
    const [src, link, level] = LevelScope.observedAttributes.map((name) => this.getAttribute(name) ?? undefined);
    const address = src && (parsedAddress(src, document.baseURI)?.href ?? src);
    const { fragment, pick } = resolve({ address, link, level });
    if (!(await opener.follow(fragment, pick))) throw new Error(engine.error.peek() ?? "The level was not opened.");
    const opened = levelOn(engine.viewer, () => engine.refresh());
    await opened.settled();
    return opened;
  }

  private build() {
    onPanic(reportCrash);
    const engine = new Engine();
    const opener = new Opener(engine, { remembers: false });
    followVisits(engine, opener);
    this.root.adoptedStyleSheets = [styles];
    this.root.replaceChildren();
    render(
      <KeyScope.Provider value={this.root}>
        <Embedded
          engine={engine}
          layout={new Layout(engine, new Preferences(false))}
          opener={opener}
          site={this.site()}
        />
      </KeyScope.Provider>,
      this.root,
    );
    return { engine, opener };
  }

  /** A wiki's editors can set attributes, so only a web address becomes a link. */
  private site(): string {
    const own = `${SITE.href}index.html`;
    try {
      return checkedAddress(new URL(this.getAttribute("site") ?? own, document.baseURI).href).href;
    } catch {
      return own;
    }
  }
}

isolateShownText();
if (!customElements.get("level-scope")) customElements.define("level-scope", LevelScope);
