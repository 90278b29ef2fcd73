import { FileArchive, FolderOpen } from "lucide";
import { useRef } from "preact/hooks";
import { fromFileList, fromHandles, type Picked } from "../loading/picked";
import { Icon } from "./Icon";

declare global {
  interface Window {
    /** Only some browsers have it. */
    showOpenFilePicker?: (options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>;
  }
}

interface Props {
  onPick: (picked: Picked) => void;
}

export function FilePickers({ onPick }: Props) {
  return (
    <div class="pickers">
      <Picker label="Choose files or a zip" folder={false} onPick={onPick} />
      <Picker label="Choose a folder" folder={true} onPick={onPick} />
      <small>Or drop it anywhere on this page. Files are read in your browser, and nothing is uploaded.</small>
    </div>
  );
}

function Picker({ label, folder, onPick }: Props & { label: string; folder: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const choose = async () => {
    if (!folder && window.showOpenFilePicker) {
      try {
        return onPick(fromHandles(await window.showOpenFilePicker({ multiple: true })));
      } catch (problem) {
        // Anything but the user's own Cancel falls back to the plain dialog.
        if (problem instanceof DOMException && problem.name === "AbortError") return;
      }
    }
    if (!input.current) return;
    input.current.webkitdirectory = folder;
    input.current.click();
  };
  return (
    <>
      <button type="button" class={folder ? "btn big soft" : "btn big primary first"} onClick={choose}>
        <Icon of={folder ? FolderOpen : FileArchive} />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onPick(fromFileList(currentTarget.files));
          // Cleared so that choosing the same file again, after fixing it, fires an event.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
