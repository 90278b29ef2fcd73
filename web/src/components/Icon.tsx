import type { IconNode } from "lucide";
import { h } from "preact";

export function Icon({ of, class: extra = "" }: { of: IconNode; class?: string }) {
  return (
    <svg class={`i ${extra}`} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
