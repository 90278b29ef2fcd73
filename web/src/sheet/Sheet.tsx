import type { Block, Row } from "../../generated/types";
import { ChartView } from "./ChartView";
import { ControlView } from "./ControlView";
import { DiagramView } from "./DiagramView";
import { FigureView } from "./FigureView";
import { ListView } from "./ListView";
import type { Send } from "./send";
import { TextView } from "./TextView";

/** Draws what Rust hands over for a panel. */
export function Sheet({ blocks, send }: { blocks: Block[]; send: Send }) {
  // Keyed by title, so that a section stays folded or unfolded when what is around it changes.
  const keyOf = (block: Block, index: number) => (block.kind === "section" ? block.title : index);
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
          {block.text} <span class="muted">{block.aside}</span>
        </h3>
      );
    case "paragraph":
    case "callout":
      return (
        <p class={block.kind === "callout" ? `callout callout-${block.tone}` : undefined}>
          <TextView text={block.text} send={send} />
        </p>
      );
    case "section":
      return (
        <details open={block.open}>
          <summary>{block.title}</summary>
          <Sheet blocks={block.blocks} send={send} />
        </details>
      );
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
