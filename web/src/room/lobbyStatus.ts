import { t } from "../text";
import type { Table } from "./table";

export function lobbyStatus({ room, can, name }: Table): string {
  if (room.short_of) return t("lobby.short", { count: room.short_of });
  return can("start") ? t("lobby.ready") : t("lobby.waiting", { name: name(room.host) });
}
