import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Example, LESSONS, LEVELS } from "../loading/examples";
import type { Opener } from "../loading/opener";
import { type Progress, readProgress } from "../progress";
import { Dialog } from "./Dialog";

export function ExamplesDialog({ opener, onClose }: { opener: Opener; onClose: () => void }) {
  const progress = useSignal<Progress>(new Map());
  useEffect(() => void readProgress().then((kept) => (progress.value = kept)), [progress]);

  const entry = (example: Example) => {
    const reached = progress.value.get(example.name);
    const resumes = reached && !reached.is_done && reached.page > 1;
    const open = () => {
      onClose();
      void opener.openExample(resumes ? { ...example, view: `o.page=${reached.page}` } : example);
    };
    return (
      <li key={example.name}>
        <button type="button" onClick={open}>
          {example.title}
          {reached?.is_done && <span class="good">✓ done</span>}
          {resumes && (
            <span class="muted">
              step {reached.page} of {reached.pages}
            </span>
          )}
        </button>
      </li>
    );
  };
  return (
    <Dialog title="Examples and lessons" onClose={onClose}>
      <h3>Levels</h3>
      <ul class="examples">{LEVELS.map(entry)}</ul>
      {LESSONS.map(({ heading, lessons }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul class="examples">{lessons.map(entry)}</ul>
        </section>
      ))}
      <p class="muted">
        To draw a level in Tiled, open{" "}
        <a href="examples/levelscope.tiled-project" download>
          this project
        </a>{" "}
        there. It has every class, with drop-down lists.
      </p>
    </Dialog>
  );
}
