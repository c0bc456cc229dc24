import { GAME_NAMES, GAMES } from "../games";
import { t } from "../text";
import { Sheet } from "../ui/Sheet";
import { useLoaded } from "../ui/useLoaded";
import { Action } from "./Dock";
import { useTable } from "./table";

export function LastGameButton() {
  const { room, show } = useTable();
  return room.last_game && <Action plain label={t("end.last")} act={() => show("last-game")} />;
}

export function LastGame({ close }: { close(): void }) {
  const last = useTable().room.last_game;
  const game = GAME_NAMES.find((name) => name === last?.name);
  const screens = useLoaded(game && GAMES[game].screens);
  return (
    <Sheet title={t("end.last")} close={close}>
      {last && screens && <screens.Recap key={last.step} step={last.step} />}
    </Sheet>
  );
}
