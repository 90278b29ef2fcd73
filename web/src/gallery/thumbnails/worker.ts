// Loads and draws levels with its own instance of the module. It makes no request: the page gives it each file.

import load from "../../../generated/wasm/levelscope";
import { messageOf } from "../../crash";
import { Collection } from "../../loading/collection";
import { Transfer } from "../../loading/network";
import type { Picked } from "../../loading/picked";
import { Missing, Trouble } from "../../loading/trouble";
import type { Drawn, FileAnswer, FromWorker, Job } from "./messages";

/** Over twice a card's size, so that it is sharp on a dense screen and takes in a game's whole screen. */
const WIDTH = 576;
const HEIGHT = 360;
const QUALITY = 0.9;

let kept: { filesId: number; collection: Collection } | undefined;

const tell = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, { transfer });

async function ask(path: string, filesId: number): Promise<Blob> {
  const { port1, port2 } = new MessageChannel();
  const answer = await new Promise<FileAnswer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    tell({ path, filesId }, [port2]);
  });
  port1.close();
  if (answer instanceof Blob) return answer;
  if (typeof answer === "object") throw new Error(answer.unreadable);
  throw answer === "missing" ? new Missing(answer, []) : new Trouble(answer, []);
}

async function collectionOf({ filesId, picked, paths, reaches }: Job): Promise<Collection> {
  if (kept?.filesId === filesId) return kept.collection;
  kept?.collection.files.free();
  kept = undefined;
  const reach = (path: string) => ask(path, filesId);
  const files: Picked["files"] = new Map(paths.map((path) => [path, () => reach(path)]));
  const collection = await Collection.unsearched({ ...picked, files, ...(reaches && { reach }) }, new Transfer());
  kept = { filesId, collection };
  return collection;
}

async function draw(job: Job): Promise<Drawn> {
  await load({ module_or_path: job.module });
  const image = new ImageData(WIDTH, HEIGHT);
  const rgba = new Uint8Array(image.data.buffer);
  const collection = await collectionOf(job);
  const [facts, problems] = await collection.load(
    (files) => files.thumbnail(job.source, rgba, WIDTH, HEIGHT, job.isDark),
    new Transfer(),
  );
  return encoded(image).then(
    (picture) => ({ picture, facts, problems }),
    () => null,
  );
}

/** A browser that cannot write WebP writes PNG. */
async function encoded(image: ImageData): Promise<string> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  const file = await canvas.convertToBlob({ type: "image/webp", quality: QUALITY });
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

self.onmessage = ({ data }: MessageEvent<Job>) =>
  draw(data).then(
    (drawn) => tell({ drawn, hasCrashed: false }),
    (problem) => {
      const hasCrashed = problem instanceof WebAssembly.RuntimeError || problem instanceof RangeError;
      tell({ drawn: hasCrashed || problem instanceof Trouble ? null : { failure: messageOf(problem) }, hasCrashed });
    },
  );
