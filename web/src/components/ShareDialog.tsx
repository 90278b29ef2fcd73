import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Command, Shared, Supply } from "../../generated/types";
import { messageOf } from "../crash";
import { saveFile } from "../download";
import type { Engine } from "../engine";
import { PictureButtons } from "../export/PictureButtons";
import { limitOf } from "../limits";
import type { Collection } from "../loading/collection";
import { savedPage } from "../sharing/saved-page";
import { addressOf, isOnThisComputer, publicAddress } from "../sharing/site";
import { alone } from "../sharing/supplies";
import { teachingOffers } from "../teaching/offers";
import { ChangedCopy } from "./ChangedCopy";
import { Dialog } from "./Dialog";
import { sizeOf } from "./Notices";
import { SourceFacts } from "./SourceFacts";

/** Chat programs tend to cut links longer than this. */
const SAFE_LENGTH = 1800;

const TITLES: Record<Shared, string> = {
  view: "Share this view",
  exercise: "Share the exercise",
  answer: "Hand in your answer",
};

type Way = "ask" | "carry" | "changes";

interface Props {
  engine: Engine;
  collection: Collection;
}

export function ShareDialog({ engine, collection, onClose }: Props & { onClose: () => void }) {
  const way = useSignal<Way>("ask");
  const changes = useSignal<Supply | null>(null);
  const used = useMemo(() => engine.viewer.usedFiles(), [engine, collection]);
  const isOwn = collection.place.kind === "local";
  const subject = engine.sharing.value ?? "view";
  const finished = (fragment?: string | null) =>
    fragment && subject === "exercise" ? engine.viewer.exerciseLink(fragment) : fragment;
  const through = (supply: Supply | null) => {
    const fragment = finished(supply && engine.viewer.linkThrough(collection.files, supply));
    return fragment && fragment.length <= limitOf("LinkLength") ? fragment : undefined;
  };
  const plain = useMemo(() => finished(engine.link()) ?? undefined, [engine, collection]);
  const carried = useMemo(() => through(isOwn ? alone(used, collection.lacking, { kind: "link" }) : null), [used]);
  const changed = useMemo(() => through(changes.value), [changes.value]);
  const fragment = { ask: plain, carry: carried, changes: changed }[way.value];
  const choice = (value: Way, label: string, link?: string) => (
    <label>
      <input type="radio" name="way" checked={way.value === value} onChange={() => (way.value = value)} />
      {label}
      {link && <span class="muted aside">{lengthOf(addressOf(link))}</span>}
    </label>
  );
  return (
    <Dialog title={TITLES[subject]} onClose={onClose}>
      {subject === "answer" && (
        <p>Send this to your teacher. It shows what you changed, and whether the checks hold.</p>
      )}
      {isOwn && (
        <fieldset class="ways">
          <legend>The level is a file of yours. How will others get it?</legend>
          {choice("ask", "They have their own copy", plain)}
          {carried && choice("carry", "Put the level in the link", carried)}
          {used.length > 1 && choice("changes", "It is a changed copy of a project on GitHub", changed)}
        </fieldset>
      )}
      {way.value === "changes" && <ChangedCopy collection={collection} used={used} found={changes} />}
      {fragment !== undefined && fragment.length <= limitOf("LinkLength") ? (
        <LinkOffer key={fragment} fragment={fragment} />
      ) : (
        (way.value !== "changes" || changes.value) && <p class="warning">This is more than a link can hold.</p>
      )}
      {subject === "exercise" && fragment && (
        <p>
          <a href={`#${fragment}`} target="_blank" rel="noreferrer">
            Try it as a student
          </a>
          . A student's <b>Hand it in</b> gives a link back, which shows their changes and whether the checks hold.
        </p>
      )}
      <PageOffer engine={engine} collection={collection} used={used} subject={subject} finished={finished} />
      {subject === "view" && (
        <>
          <h3>Or save a picture</h3>
          <p>A PNG of what the canvas shows, with its labels and the selection.</p>
          <PictureButtons engine={engine} />
          <TeachingOffer engine={engine} onClose={onClose} />
        </>
      )}
    </Dialog>
  );
}

function TeachingOffer({ engine, onClose }: { engine: Engine; onClose: () => void }) {
  const offers = teachingOffers(engine.status.value);
  if (offers.length === 0) return null;
  const choose = (command: Command) => {
    onClose();
    engine.send(command);
  };
  return (
    <>
      <h3>Or teach with it</h3>
      <div class="controls">
        {offers.map(({ title, command }) => (
          <button key={title} type="button" onClick={() => choose(command)}>
            {title}
          </button>
        ))}
      </div>
    </>
  );
}

function lengthOf(link: string): string {
  return `${link.length.toLocaleString("en")} characters`;
}

function LinkOffer({ fragment }: { fragment: string }) {
  const link = addressOf(fragment);
  const result = useSignal("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      result.value = "Copied.";
    } catch {
      result.value = "The browser would not copy it. Select the link and copy it yourself.";
    }
  };
  return (
    <>
      <div class="controls">
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
        <input class="wide" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        <span role="status">{result.value}</span>
      </div>
      <SourceFacts fragment={fragment}>
        <dt>Length</dt>
        <dd>
          {lengthOf(link)}
          {link.length > SAFE_LENGTH && <span class="warning">: some chat programs will cut it</span>}
        </dd>
      </SourceFacts>
      {publicAddress() === undefined && (
        <p class="callout callout-warning">
          This Levelscope has no public address, so the link opens only{" "}
          {isOnThisComputer() ? "on this computer" : `for those who can reach ${location.host}`}. For anyone else, save
          the HTML file.
        </p>
      )}
    </>
  );
}

interface PageProps extends Props {
  used: string[];
  subject: Shared;
  /** Turns a link to the view into one to the subject. */
  finished: (fragment?: string) => string | null | undefined;
}

function PageOffer({ engine, collection, used: own, subject, finished }: PageProps) {
  const result = useSignal("");
  const used = [...own, ...collection.art];
  const save = async () => {
    const title = engine.status.peek()?.title ?? "";
    const supply = alone(used, collection.lacking, { kind: "local" });
    const name = `${
      title
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-") ?? "level"
    }.html`;
    result.value = "Saving…";
    try {
      const link = finished(engine.viewer.linkThrough(collection.files, supply)) ?? "";
      if (link.length > limitOf("LinkLength")) throw new Error("The run is too long to be saved with the view.");
      const bytes = new TextEncoder().encode(await savedPage(title, link, collection, used, supply.ours));
      saveFile({ file_name: name, bytes });
      result.value = `Saved ${name}, ${sizeOf(bytes.length)}.`;
    } catch (problem) {
      result.value = messageOf(problem);
    }
  };
  return (
    <>
      <h3>Or send a file</h3>
      <p>
        One HTML file with the viewer, this {subject}, and the {used.length === 1 ? "file" : `${used.length} files`}{" "}
        that the level uses. It opens from disk, with no network.
      </p>
      <div class="controls">
        <button type="button" onClick={save}>
          Save HTML file
        </button>
        <span role="status">{result.value}</span>
      </div>
    </>
  );
}
