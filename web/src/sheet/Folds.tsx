import { ChevronRight } from "lucide";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Block } from "../../generated/types";
import { Icon } from "../components/Icon";
import { reveal } from "../reveal";
import { Host, Sheet } from "./Sheet";
import type { Send } from "./send";

type Props<Kind> = Extract<Block, { kind: Kind }> & { send: Send };

export function Section({ title, aside, open, blocks, send }: Props<"section">) {
  const isOpen = useContext(Host)?.preferences.isUnfolded(title) ?? open;
  return (
    <Fold name={title} title={title} aside={aside} isOpen={isOpen}>
      <Sheet blocks={blocks} send={send} />
    </Fold>
  );
}

/** Another panel within this one. Its sheet is made only while it is open. */
export function PanelFold({ panel: { id, title, summary, badge }, folds, send }: Props<"panel">) {
  const host = useContext(Host);
  const isOpen = !folds || (host?.preferences.isUnfolded(id) ?? false);
  const blocks = (isOpen && host?.sheet(id)) || [];
  // The fold has a title already.
  const sheet = <Sheet blocks={blocks[0]?.kind === "title" ? blocks.slice(1) : blocks} send={send} />;
  if (!folds) {
    return (
      <div class="inset" data-panel={id}>
        {sheet}
      </div>
    );
  }
  return (
    <Fold name={id} panel={id} title={title} aside={summary} badge={badge} isOpen={isOpen}>
      {sheet}
    </Fold>
  );
}

interface FoldProps {
  /** What the user's choice is remembered by. */
  name: string;
  panel?: string;
  title: string;
  aside: string;
  badge?: number | null;
  isOpen: boolean;
  children: ComponentChildren;
}

function Fold({ name, panel, title, aside, badge, isOpen, children }: FoldProps) {
  const host = useContext(Host);
  // The event also comes when the sheet itself opens or closes it, which is no choice of the user's.
  const onToggle = ({ currentTarget: fold }: { currentTarget: HTMLDetailsElement }) => {
    if (fold.open === isOpen) return;
    host?.preferences.fold(name, fold.open);
    if (fold.open) requestAnimationFrame(() => reveal(fold, fold.closest(".body")));
  };
  return (
    <details open={isOpen} data-panel={panel} onToggle={onToggle}>
      <summary>
        <span>{title}</span>
        {badge && <span class="tag">{badge}</span>}
        <small>{aside}</small>
        <Icon of={ChevronRight} />
      </summary>
      {children}
    </details>
  );
}
