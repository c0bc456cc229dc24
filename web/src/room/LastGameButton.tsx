import { t } from "../text";
import { Action } from "../ui/Action";
import { useTable } from "./table";

export function LastGameButton() {
  const { room, show } = useTable();
  return room.last_game && <Action plain label={t("end.last")} act={() => show("last-game")} />;
}
