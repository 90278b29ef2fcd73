import { FolderOpen, type IconNode, Link } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";

export interface ShelfRow {
  key: string | number;
  title: string;
  icon: IconNode;
  count?: number | undefined;
  hint?: string;
  isShown: boolean;
  choose(): void;
}

interface Props {
  sections: [heading: string, rows: ShelfRow[]][];
  onFiles(focused: "picker" | "address"): void;
}

/** The gallery's sources: down its left side, or along its top on a phone. */
export function Shelf({ sections, onFiles }: Props) {
  const shelf = useRef<HTMLElement>(null);
  const shown = sections.flatMap(([, rows]) => rows).find(({ isShown }) => isShown)?.key;
  useEffect(() => {
    shelf.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [shown]);
  return (
    <nav ref={shelf} class="shelf" aria-label="Sources">
      <button
        type="button"
        class="btn primary big"
        aria-label="Open a file or folder"
        onClick={() => onFiles("picker")}
      >
        <Icon of={FolderOpen} />
        <span>
          Open<span class="roomy"> a file or folder</span>
        </span>
      </button>
      {sections.map(([heading, rows]) => rows.length > 0 && <Section key={heading} heading={heading} rows={rows} />)}
      <div class="drop">
        <small>Drop a map, a folder or a zip anywhere. Nothing is uploaded.</small>
        <button type="button" class="btn" onClick={() => onFiles("address")}>
          <Icon of={Link} />
          Paste an address
        </button>
      </div>
    </nav>
  );
}

function Section({ heading, rows }: { heading: string; rows: ShelfRow[] }) {
  return (
    <>
      <h3>{heading}</h3>
      {rows.map(({ key, title, icon, count, hint, isShown, choose }) => (
        <button
          key={key}
          type="button"
          class={isShown ? "row on" : "row"}
          title={hint}
          aria-current={isShown || undefined}
          onClick={choose}
        >
          <Icon of={icon} />
          <span class="grow">{title}</span>
          {/* The wall says the count to a screen reader. */}
          {count ? <small aria-hidden="true">{count}</small> : null}
        </button>
      ))}
    </>
  );
}
