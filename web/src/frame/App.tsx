import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { DropZone } from "../components/DropZone";
import { GameFilesDialog } from "../components/GameFilesDialog";
import { HelpDialog } from "../components/HelpDialog";
import { useListener } from "../components/hooks";
import { ShareDialog } from "../components/ShareDialog";
import { WantedDialog } from "../components/WantedDialog";
import { saveWork } from "../export/level";
import { Gallery } from "../gallery/Gallery";
import { isTaken } from "../input/focus";
import { nameOf } from "../input/keys";
import type { Opener } from "../loading/opener";
import { sendWalk } from "../walk/keys";
import { Frame, type Parts } from "./Frame";
import { Search } from "./Search";
import { FindBar, type PageDialog, TitleBar } from "./TopBar";
import { Welcome } from "./Welcome";

export function App({ engine, layout, opener }: Parts & { opener: Opener }) {
  const dialog = useSignal<PageDialog | null>(null);
  const open = (name: PageDialog) => (dialog.value = name);
  const close = () => (dialog.value = engine.sharing.value = null);
  useSignalEffect(() => {
    if (engine.sharing.value) open("share");
  });
  useSignalEffect(() => {
    const { what } = engine.saving.value ?? {};
    if (what) untracked(() => saveWork(engine, what, opener.collection.value));
  });
  useListener("keydown", (event) => {
    const name = nameOf(event);
    const wanted = name === "?" ? "help" : name === "/" || name === "Ctrl + k" ? "search" : undefined;
    // Ctrl+K means nothing in a text box, so it works there too.
    if (!wanted || (name === "Ctrl + k" ? document.querySelector("dialog[open]") : isTaken(event))) return;
    event.preventDefault();
    open(wanted);
  });
  useSignalEffect(() => {
    if (engine.raised.value?.panel === "examples") opener.gallery.value = "lessons";
  });

  // A dialog takes the keys and needs the mouse.
  useSignalEffect(() => {
    if (dialog.value || opener.gallery.value)
      untracked(() => engine.status.value?.walk && sendWalk(engine, { do: "pause" }));
  });

  const parts = { engine, layout, opener, open };
  const collection = opener.collection.value;
  return (
    <>
      <Frame {...parts} start={<TitleBar {...parts} />} end={<FindBar {...parts} />}>
        {layout.isWelcoming.value && <Welcome engine={engine} opener={opener} />}
      </Frame>
      <Gallery engine={engine} opener={opener} />
      <WantedDialog engine={engine} opener={opener} />
      <GameFilesDialog engine={engine} opener={opener} />
      {dialog.value === "help" && <HelpDialog isWalking={Boolean(engine.status.value?.walk)} onClose={close} />}
      {dialog.value === "search" && <Search {...parts} onClose={close} />}
      {dialog.value === "share" && collection && (
        <ShareDialog engine={engine} collection={collection} onClose={close} />
      )}
      <DropZone opener={opener} />
    </>
  );
}
