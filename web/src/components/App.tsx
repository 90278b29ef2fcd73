import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Engine } from "../engine";
import { commandFor, isTaken, nameOf } from "../input/keys";
import type { Opener } from "../loading/opener";
import { CanvasView } from "./CanvasView";
import { Dock } from "./Dock";
import { DropZone } from "./DropZone";
import { GameFilesDialog } from "./GameFilesDialog";
import { HelpDialog } from "./HelpDialog";
import { useListener, useMedia } from "./hooks";
import { LevelChooser } from "./LevelChooser";
import { Notices } from "./Notices";
import { TopBar } from "./TopBar";
import { Transport } from "./Transport";
import { WantedDialog } from "./WantedDialog";

export function App({ engine, opener }: { engine: Engine; opener: Opener }) {
  const narrow = useMedia("(max-width: 820px)");
  const helping = useSignal(false);
  const searching = useSignal(0);

  useListener("keydown", (event) => {
    if (isTaken(event)) return;
    const command = commandFor(event);
    if (command) {
      engine.send(command);
    } else if (nameOf(event) === "?") {
      helping.value = true;
    } else if (nameOf(event) === "/") {
      engine.send({ kind: "show_panel", panel: "objects" });
      searching.value++;
    } else {
      return;
    }
    event.preventDefault();
  });
  useEffect(() => {
    if (searching.value > 0) document.querySelector<HTMLElement>("[data-panel=objects] input[type=search]")?.focus();
  }, [searching.value]);

  return (
    <div class="app" aria-busy={opener.loading.value}>
      <TopBar engine={engine} opener={opener} onHelp={() => (helping.value = true)} />
      {!narrow && <Dock engine={engine} place="left" docks={["left"]} />}
      <main class="stage">
        <CanvasView engine={engine} />
        <Notices engine={engine} opener={opener} />
      </main>
      {!narrow && <Dock engine={engine} place="right" docks={["right"]} />}
      <Dock engine={engine} place="bottom" docks={narrow ? ["right", "bottom", "left"] : ["bottom"]}>
        <Transport engine={engine} />
      </Dock>
      <LevelChooser engine={engine} opener={opener} />
      <WantedDialog engine={engine} opener={opener} />
      <GameFilesDialog engine={engine} opener={opener} />
      {helping.value && <HelpDialog onClose={() => (helping.value = false)} />}
      <DropZone opener={opener} />
    </div>
  );
}
