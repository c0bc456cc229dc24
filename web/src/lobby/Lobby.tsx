import "./lobby.css";
import type { ComponentChildren } from "preact";
import { GAME_NAMES, GAMES } from "../games";
import { useSoundOnMore } from "../room/cues";
import { Invite } from "../room/Invite";
import { LastGameButton } from "../room/LastGameButton";
import { lobbyStatus } from "../room/lobbyStatus";
import { AddPractice, People } from "../room/People";
import { Screen } from "../room/Screen";
import { useTable } from "../room/table";
import { t } from "../text";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { ImportedPacks, ShippedPacks } from "./Packs";

export function Lobby({ editor }: { editor: ComponentChildren }) {
  const table = useTable();
  const { room, lobby, can, send, pending } = table;
  useSoundOnMore("join", room.seats.length);
  const game = GAME_NAMES.find((name) => name === pending("choose-game")?.game) ?? room.game.name;
  const short = room.short_of > 0 && can("add-practice");
  const start = <Action label={t("lobby.start")} act={() => send({ kind: "start" })} />;

  return (
    <Screen
      step="lobby"
      progress={t("lobby.title")}
      status={lobbyStatus(table)}
      action={can("start") && (short ? <AddPractice count={room.short_of} main /> : start)}
      aside={
        <>
          <Choice
            look="games"
            legend={t("lobby.game")}
            options={can("choose-game") ? GAME_NAMES : [game]}
            chosen={game}
            choose={can("choose-game") ? (game) => send({ kind: "choose-game", game }) : undefined}
            label={(name) => (
              <>
                <strong>
                  <span aria-hidden="true">{GAMES[name].icon}</span> {t(`game.${name}`)}
                </strong>
                <small>{t(`game.${name}.pitch`)}</small>
              </>
            )}
          />
          <lobby.Settings />
          <ImportedPacks />
          <ShippedPacks />
          {can("choose-packs") && editor}
        </>
      }
    >
      <Invite />
      <People />
      <LastGameButton />
    </Screen>
  );
}
