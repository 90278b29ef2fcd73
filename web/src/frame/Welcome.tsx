import { FolderOpen, Gamepad2, GraduationCap } from "lucide";
import { Icon } from "../components/Icon";
import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";

const WAYS = [
  { source: "files", icon: FolderOpen, title: "Open your level", hint: "Or drop it here. Nothing is uploaded." },
  { source: "games", icon: Gamepad2, title: "Browse a game", hint: "Sonic, Super Mario 64, Blood" },
  { source: "lessons", icon: GraduationCap, title: "Learn triggers", hint: "Short lessons to step through" },
] as const;

/** What the first screen has in place of the transport. */
export function Welcome({ engine, opener }: { engine: Engine; opener: Opener }) {
  if (!engine.status.value) return null;
  return (
    <>
      {/* It is written on the sky, so it goes when the camera moves. */}
      {engine.sent.value === null && (
        <div class="hero">
          <h2>See how a level works.</h2>
          <p>Push the red button, and follow its signal.</p>
        </div>
      )}
      <nav class="float tray" aria-label="Ways in" data-covers="bottom">
        {WAYS.map(({ source, icon, title, hint }) => (
          <button key={source} type="button" class="way" onClick={() => (opener.gallery.value = source)}>
            <span class="glyph">
              <Icon of={icon} />
            </span>
            <span>
              <b>{title}</b> <small>{hint}</small>
            </span>
          </button>
        ))}
      </nav>
    </>
  );
}
