import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../crash";
import { saveFile } from "../download";
import { type Example, LESSONS, LEVELS } from "../loading/examples";
import { siteFile } from "../loading/network";
import type { Opener } from "../loading/opener";
import { bytesOf } from "../loading/picked";
import { type Progress, readProgress } from "../progress";
import { Dialog } from "./Dialog";

const TILED_PROJECT = "levelscope.tiled-project";
const TILED_PROJECT_PATH = `examples/${TILED_PROJECT}`;

export function ExamplesDialog({ opener, onClose }: { opener: Opener; onClose: () => void }) {
  const progress = useSignal<Progress>(new Map());
  useEffect(() => void readProgress().then((kept) => (progress.value = kept)), [progress]);

  const failure = useSignal("");
  // Fetch it like an example: a saved page has no such file beside it, and a plain download skips the cache.
  const saveProject = async (event: MouseEvent) => {
    event.preventDefault();
    failure.value = "";
    try {
      saveFile({ file_name: TILED_PROJECT, bytes: await bytesOf(await siteFile(TILED_PROJECT_PATH)) });
    } catch (problem) {
      failure.value = messageOf(problem);
    }
  };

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
        <a href={TILED_PROJECT_PATH} download={TILED_PROJECT} onClick={saveProject}>
          this project
        </a>{" "}
        there. It has every class, with drop-down lists.
      </p>
      {failure.value && (
        <p class="bad" role="alert">
          {failure.value}
        </p>
      )}
    </Dialog>
  );
}
