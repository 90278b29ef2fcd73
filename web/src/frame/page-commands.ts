import { SHORTCUTS } from "../input/keys";
import { teachingOffers } from "../teaching/offers";
import { chooseTheme } from "../theme";
import type { PageParts } from "./TopBar";

/** What the search can do besides what the viewer offers. `aside` is the key for it. */
export function pageCommands({ engine, layout, opener, open }: PageParts) {
  const status = engine.status.peek();
  const applies = ({ command: { kind } }: (typeof SHORTCUTS)[number]) => {
    if (kind === "space") return status?.space;
    if (kind === "walk") return status?.space?.can_walk;
    return kind.startsWith("step") || kind === "play_or_pause" ? status?.transport : kind !== "pan";
  };
  const shortcuts = SHORTCUTS.filter(applies).map(({ does, keys: [key = ""], command }) => ({
    title: does,
    aside: key === " " ? "Space" : key,
    open: () => engine.send(command),
  }));
  return [
    { title: "Open a file or folder", aside: "", open: () => (opener.gallery.value = "files") },
    { title: "Browse the games", aside: "", open: () => (opener.gallery.value = "games") },
    { title: "Lessons and examples", aside: "", open: () => (opener.gallery.value = "lessons") },
    { title: "Share a link, or save a PNG or HTML file", aside: "", open: () => open("share") },
    { title: "Compare with an earlier save", aside: "", open: () => engine.send({ kind: "pick_earlier_save" }) },
    ...teachingOffers(status).map(({ title, command }) => ({ title, aside: "", open: () => engine.send(command) })),
    { title: "Help and keys", aside: "?", open: () => open("help") },
    { title: "Hide or show all panels", aside: "\\", open: () => (layout.isHidden.value = !layout.isHidden.peek()) },
    { title: "Use the light theme", aside: "", open: () => chooseTheme("light") },
    { title: "Use the dark theme", aside: "", open: () => chooseTheme("dark") },
    ...shortcuts,
  ];
}
