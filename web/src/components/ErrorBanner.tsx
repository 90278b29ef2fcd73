import type { Engine } from "../engine";
import { IconButton } from "./IconButton";

export function ErrorBanner({ engine }: { engine: Engine }) {
  if (engine.error.value === null) return null;
  return (
    <div class="error" role="alert">
      <span>{engine.error.value}</span>
      <IconButton icon="close" label="Dismiss" onClick={() => (engine.error.value = null)} />
    </div>
  );
}
