import type { Engine } from "../engine";
import { Outline } from "../sheet/Signs";

export function Legend({ engine }: { engine: Engine }) {
  const entries = engine.status.value?.legend ?? [];
  if (entries.length === 0) return null;
  return (
    <ul class="float legend" aria-label="Legend" data-covers="bottom">
      {entries.map(({ label, colours, outline }) => (
        <li key={label}>
          {outline ? (
            <Outline path={outline} />
          ) : (
            <i
              class={colours.length > 1 ? "range" : undefined}
              style={{ background: colours.length > 1 ? `linear-gradient(90deg, ${colours})` : colours[0] }}
            />
          )}
          {label}
        </li>
      ))}
    </ul>
  );
}
