import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "./levelscope";

/** Writes a Tiled map of three layers, with a quarter of each layer's cells solid at random. Returns its files. */
export function largeMap(folder: string, side: number): string[] {
  let seed = 1;
  const tile = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return 1 + ((seed >> 8) % 4);
  };
  const size = `width="${side}" height="${side}"`;
  const layers = [1, 2, 3].map((id) => {
    const cells = deflateSync(Uint32Array.from({ length: side * side }, tile)).toString("base64");
    return `<layer id="${id}" ${size}><data encoding="base64" compression="zlib">${cells}</data></layer>`;
  });
  const [map, image] = [join(folder, "large.tmx"), join(folder, "land.png")];
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(ROOT, "web/public/examples/tiles/land.png"), image);
  writeFileSync(
    map,
    `<map ${size} tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="land.png"/>
        <tile id="0"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile>
      </tileset>${layers.join("")}
    </map>`,
  );
  return [map, image];
}
