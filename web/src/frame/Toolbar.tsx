import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../generated/types";
import { reveal } from "../reveal";
import { NamedIcon } from "../sheet/Signs";
import type { Parts } from "./Frame";
import { LISTS } from "./layout";

const OBJECTS = { id: LISTS, title: "Objects", icon: "objects", badge: null } as const;

export function Toolbar({ layout }: Parts) {
  const bar = useRef<HTMLElement>(null);
  const open = layout.shows("tool") ? layout.tool.value : undefined;
  useLayoutEffect(() => {
    if (open) reveal(bar.current?.querySelector("[aria-expanded=true]"), bar.current);
  }, [open]);

  const tools: Pick<Panel, "id" | "title" | "icon" | "badge">[] = layout.panels("toolbar");
  tools.splice(tools[1]?.id === "walkthrough" ? 2 : 1, 0, OBJECTS);
  const wanted = layout.isLesson() ? layout.lessonTools.value : "all";
  const shown = tools.filter(({ id }) => wanted === "all" || wanted.includes(id));
  if (shown.length === 0) return null;
  return (
    <nav ref={bar} class="float bar tools" aria-label="About this level" data-covers="top">
      {shown.map(({ id, title, icon, badge }) => (
        <button
          key={id}
          type="button"
          class="btn"
          title={title}
          aria-expanded={id === open}
          onClick={() => layout.toggleTool(id)}
        >
          <NamedIcon name={icon} />
          <span class="tool-name">{title}</span>
          {badge !== null && <span class="tag warning">{badge}</span>}
        </button>
      ))}
    </nav>
  );
}
