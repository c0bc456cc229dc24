import { GAME_NAMES, type GameScreens } from "../games";
import { useSound } from "../room/cues";
import { Screen } from "../room/Screen";
import { TopFive, YourScore } from "../room/TopFive";
import { useTable } from "../room/table";
import { listed, t } from "../text/later";
import { Action } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { Guarded } from "../ui/Guard";
import { Highlights } from "./Highlights";
import { Podium, ranked } from "./Podium";
import { useRecord } from "./useRecord";

export function Ending({ game }: { game: GameScreens }) {
  const finishers = game.useStandings();
  const { room, tv, can, send } = useTable();
  // It goes by name, so a new name means a new record, and so does a ban.
  const names = [...room.seats, ...finishers].map(({ name }) => name).filter(Boolean);
  const record = useRecord(room.step, names.join("\n"));
  const winners = finishers.filter((finisher) => finisher.winner);
  const verdict = winners.length === 1 && winners[0]?.team ? "end.team-wins" : "end.winners";
  const won = t(verdict, { names: listed(winners.map(({ name }) => name)), count: winners.length });
  const topFive = <TopFive audience={room.audience} />;
  useSound("win", winners.length > 0);

  return (
    <Screen
      step="over"
      progress={t("end.title")}
      status={winners.length ? won : t("end.no-winner")}
      action={
        can("start") && <Action label={t("end.rematch")} act={() => send({ kind: "start" })} />
      }
      foot={tv && topFive}
      aside={
        record && (
          <Highlights record={record} story={game.story(record, finishers)} finishers={finishers} />
        )
      }
    >
      {winners.length > 0 && <Podium finishers={ranked(finishers)} audience={room.audience} />}
      <Tally />
      {!tv && <WhatNext />}
      <YourScore />
      {!tv && topFive}
    </Screen>
  );
}

function Tally() {
  const { room, namesOn } = useTable();
  const winners = room.seats.filter((seat) => seat.wins).sort((a, b) => b.wins - a.wins);
  if (!winners.length) return null;
  return (
    <section class="tally">
      <h2 class="label">{t("end.tally")}</h2>
      <ul class="cluster">
        {winners.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat} /> <bdi>{listed(namesOn([seat.id]))}</bdi>{" "}
            <strong>🏆 {seat.wins}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function WhatNext() {
  const { room, name, can, send } = useTable();
  if (!can("start")) return <p class="faint">{t("end.waiting", { name: name(room.host) })}</p>;
  return (
    <Guarded class="pair">
      {GAME_NAMES.filter((game) => game !== room.game.name).map((game) => (
        <Action
          key={game}
          plain
          label={t("end.play", { game: t(`game.${game}`) })}
          act={() => send({ kind: "start", game })}
        />
      ))}
      <Action plain label={t("end.to-lobby")} act={() => send({ kind: "to-lobby" })} />
    </Guarded>
  );
}
