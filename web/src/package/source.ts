import type { Source } from "../../../pkg-config/npm/index";
import type { Transfer } from "../loading/network";
import { fromBytes, type Picked } from "../loading/picked";
import { fromTypedAddress } from "../loading/remote";

/** The source as a link, and the files to open it on if they are not the link's own. */
export function resolve({ link = "", address, files, level }: Source) {
  const parts = [link.replace(/^[^#]*#/, ""), level && `level=${encodeURIComponent(level)}`];
  const given = files && fromBytes(Object.entries(files));
  const pick = async (transfer: Transfer): Promise<Picked> => given ?? fromTypedAddress(address ?? "", transfer);
  // The empty name makes it a link even if it has no other parts, and a later name replaces it.
  const fragment = (given || address ? ["file=", ...parts] : parts).filter(Boolean).join("&");
  return { fragment, pick: given || address ? pick : undefined };
}
