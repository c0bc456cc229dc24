import type { SeatView } from "../protocol.generated";
import { t } from "../text";

/** Why a player, or a whole side, is not thinking. Empty if any of them may be. */
export function absence(members: (SeatView | undefined)[]): string {
  const here = members.filter((seat): seat is SeatView => !!seat && !seat.left);
  const playing = here.filter((seat) => seat.playing);
  const awaited = playing.filter((seat) => !seat.away);
  if (!playing.length) return t(here.length ? "seat.watching" : "seat.left");
  if (!awaited.length) return t("seat.away");
  return awaited.every((seat) => seat.offline) ? t("seat.offline") : "";
}
