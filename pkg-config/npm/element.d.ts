import type { Level } from "./index.js";

/**
 * `<level-scope>`. Its attributes are `src`, the address of a file, a zip or anything on GitHub; `link`, a Levelscope
 * link or its parts; `level`; and `site`, the Levelscope page that its "Open in Levelscope" leads to.
 */
export interface LevelScopeElement extends HTMLElement {
  /** The level that the attributes name, once it is showing. What is done to it is seen at once. */
  readonly ready: Promise<Level>;
}

declare global {
  interface HTMLElementTagNameMap {
    "level-scope": LevelScopeElement;
  }
}
