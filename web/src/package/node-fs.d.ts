// The only parts of Node that the package uses. Its full types would let page code call Node by mistake.
declare module "node:fs" {
  export function readFileSync(file: URL): Uint8Array<ArrayBuffer>;
}
