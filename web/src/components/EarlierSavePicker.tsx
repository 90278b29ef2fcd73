import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { messageOf } from "../crash";
import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";
import { boundedBytesOf } from "../loading/picked";

/** Asks for a file when the user wants to compare the level with one. */
export function EarlierSavePicker({ engine, opener }: { engine: Engine; opener: Opener }) {
  const input = useRef<HTMLInputElement>(null);
  useSignalEffect(() => {
    if (engine.comparisons.value > 0) input.current?.click();
  });
  const compare = async (file: File) => {
    try {
      const bytes = await boundedBytesOf(file);
      const files = opener.collection.peek()?.files;
      if (files) engine.viewer.compareWith(files, file.name, bytes);
      engine.error.value = null;
      engine.refresh();
      engine.raised.value = { panel: "changes" };
    } catch (problem) {
      engine.error.value = messageOf(problem);
    }
  };
  return (
    <input
      ref={input}
      type="file"
      hidden
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        if (file) void compare(file);
        // Cleared so that choosing the same file again fires an event.
        currentTarget.value = "";
      }}
    />
  );
}
