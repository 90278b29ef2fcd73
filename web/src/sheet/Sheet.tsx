import { createContext } from "preact";
import type { Block, Row } from "../../generated/types";
import type { Preferences } from "../frame/preferences";
import { ChartView } from "./ChartView";
import { ControlView } from "./ControlView";
import { DiagramView } from "./DiagramView";
import { FigureView } from "./FigureView";
import { PanelFold, Section } from "./Folds";
import { Answers, Stats, Steps, Verdict } from "./Highlights";
import { Legs } from "./Legs";
import { ListView } from "./ListView";
import type { Send } from "./send";
import { TextView } from "./TextView";

/** What a sheet needs from the panel that it is in. */
export interface SheetHost {
  sheet(panel: string): Block[];
  preferences: Preferences;
}

export const Host = createContext<SheetHost | null>(null);

/** Draws what Rust hands over for a panel. */
export function Sheet({ blocks, send }: { blocks: Block[]; send: Send }) {
  // Keyed by title, so that a section stays folded or unfolded when what is around it changes.
  const keyOf = (block: Block, index: number) =>
    block.kind === "section" ? block.title : block.kind === "panel" ? block.panel.id : index;
  return (
    <>
      {blocks.map((block, index) => (
        <BlockView key={keyOf(block, index)} block={block} send={send} />
      ))}
    </>
  );
}

function BlockView({ block, send }: { block: Block; send: Send }) {
  switch (block.kind) {
    case "title":
      return (
        <h3 class="sheet-title">
          {block.text} <small>{block.aside}</small>
        </h3>
      );
    case "paragraph":
    case "callout":
      return (
        <p class={block.kind === "callout" ? `callout callout-${block.tone}` : undefined}>
          <TextView text={block.text} send={send} />
        </p>
      );
    case "status":
      return (
        <p class="status">
          {block.tag.length > 0 && (
            <span class={`tag ${block.tag[0]?.tone}`}>{block.tag.map(({ text }) => text).join("")}</span>
          )}{" "}
          <TextView text={block.text} send={send} />
        </p>
      );
    case "verdict":
      return <Verdict {...block} send={send} />;
    case "stats":
      return <Stats stats={block.stats} send={send} />;
    case "legs":
      return <Legs {...block} send={send} />;
    case "tabs":
      return (
        <fieldset class="seg choices" aria-label={block.label}>
          {block.choices.map(({ label, command }, index) => (
            <button
              key={label}
              type="button"
              class="btn grow"
              aria-pressed={index === block.chosen}
              onClick={() => send(command)}
            >
              {label}
            </button>
          ))}
        </fieldset>
      );
    case "steps":
      return <Steps {...block} />;
    case "answers":
      return <Answers answers={block.answers} send={send} />;
    case "part":
      return (
        <div class="part">
          <h3>
            {block.title} <small>{block.aside}</small>
          </h3>
          <Sheet blocks={block.blocks} send={send} />
        </div>
      );
    case "section":
      return <Section {...block} send={send} />;
    case "panel":
      return <PanelFold {...block} send={send} />;
    case "thread":
      return <ListView items={block.items} send={send} isThread />;
    case "rows":
      return (
        <dl class="rows">
          {block.rows.map((row, index) => (
            <RowView key={rowKey(block.rows, index)} row={row} send={send} />
          ))}
        </dl>
      );
    case "list":
      return <ListView items={block.items} send={send} />;
    case "controls":
    case "toolbar":
      return (
        <div class={block.kind === "toolbar" ? "controls toolbar" : "controls"}>
          {block.controls.map((control, index) => (
            <ControlView key={index} control={control} send={send} />
          ))}
        </div>
      );
    case "diagram":
      return <DiagramView diagram={block.diagram} send={send} />;
    case "chart":
      return <ChartView chart={block.chart} send={send} />;
    case "figures":
      return (
        <div class="figures">
          {block.figures.map((figure, index) => (
            <FigureView key={index} figure={figure} send={send} />
          ))}
        </div>
      );
  }
}

/** Rows are keyed by label, so that when they come and go, the focus never passes to another field's control. */
function rowKey(rows: Row[], index: number): string {
  const label = rows[index]?.label;
  return `${label} ${rows.slice(0, index).filter((row) => row.label === label).length}`;
}

function RowView({ row, send }: { row: Row; send: Send }) {
  return (
    <div>
      <dt>{row.label}</dt>
      <dd>
        {row.control && <ControlView control={row.control} name={row.label} send={send} />}
        <span>
          <TextView text={row.value} send={send} />
        </span>
        {row.raw !== null && <code class="raw">{row.raw}</code>}
      </dd>
    </div>
  );
}
