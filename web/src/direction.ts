import { options } from "preact";

/** Bidirectional control characters, which reorder the text that follows them. */
const MARKS = /[\u202a-\u202e\u2066-\u2069]/g;
const LETTER = String.raw`[\p{scx=Hebrew}\p{scx=Arabic}\p{scx=Syriac}\p{scx=Thaana}\p{scx=Nko}]`;
/** Words that are written from the right, with the spaces, digits and punctuation between them. */
const RIGHT_TO_LEFT = new RegExp(String.raw`${LETTER}(?:[\p{M}\d ,.!?'-]*${LETTER})*`, "gu");

/** Isolates right-to-left text, so that a name from a level cannot reorder the page's own words around it. */
export function isolated(text: string): string {
  return text.replace(MARKS, "").replace(RIGHT_TO_LEFT, "\u2067$&\u2069");
}

/** Isolates all text that components show. What is in a text box stays as it was typed. */
export function isolateShownText(): void {
  const next = options.vnode;
  const shown = (child: unknown) => (typeof child === "string" ? isolated(child) : child);
  options.vnode = (vnode) => {
    const props: { children?: unknown; title?: unknown } = vnode.props;
    if (typeof vnode.type === "string" && vnode.type !== "textarea") {
      if ("children" in props) {
        props.children = Array.isArray(props.children) ? props.children.map(shown) : shown(props.children);
      }
      if ("title" in props) props.title = shown(props.title);
    }
    next?.(vnode);
  };
}
