import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Supply } from "../../generated/types";
import { messageOf } from "../crash";
import type { Collection } from "../loading/collection";
import { pageOf } from "../loading/github-api";
import { type Progress, Transfer } from "../loading/network";
import { repositories } from "../loading/remote";
import { changedCopyOf } from "../sharing/supplies";
import { AddressForm } from "./AddressForm";
import { Loading } from "./Notices";

const MOST_NAMED = 6;

interface Props {
  collection: Collection;
  used: string[];
  found: Signal<Supply | null>;
}

/** Asks which repository the user's project was copied from, and finds the files that differ. */
export function ChangedCopy({ collection, used, found }: Props) {
  const running = useSignal<Transfer | null>(null);
  const progress = useSignal<Progress | null>(null);
  const error = useSignal("");
  const stop = () => {
    running.peek()?.cancel();
    running.value = null;
  };
  useEffect(() => stop, []);
  const compare = async (address: string) => {
    stop();
    const transfer = new Transfer((now) => (progress.value = now));
    [running.value, progress.value, found.value, error.value] = [transfer, null, null, ""];
    try {
      found.value = await changedCopyOf(address, collection, used, transfer);
    } catch (problem) {
      if (!transfer.signal.aborted) error.value = messageOf(problem);
    }
    if (running.peek() === transfer) stop();
  };
  const names = found.value?.carried.map((path) => path.slice(found.value?.ours.length));
  return (
    <div class="callout">
      <p>
        Which? Its files are fetched and compared here. GitHub and its mirror jsDelivr see the names that are asked for,
        never your files.
      </p>
      <div class="controls">
        {repositories.map((known) => (
          <button key={known.repository} type="button" onClick={() => compare(pageOf(known))}>
            {known.title}
          </button>
        ))}
      </div>
      <AddressForm label="Address of another repository or commit" action="Compare" onEnter={compare} />
      {running.value && <Loading progress={progress.value} onCancel={stop} />}
      {error.value && (
        <p class="bad" role="alert">
          {error.value}
        </p>
      )}
      {names && (
        <p role="status">
          {names.length === 0 ? "No file differs." : `Changed: ${names.slice(0, MOST_NAMED).join(", ")}`}
          {names.length > MOST_NAMED && ` and ${names.length - MOST_NAMED} more`}
        </p>
      )}
    </div>
  );
}
