import { Ending } from "../../ending/Ending";
import { Recap as RecapOf } from "../../ending/Recap";
import { t } from "../../text";
import type { Standing } from "../../ui/Scoreboard";
import { useStandings } from "./pieces";
import { betsOf, story, type WhoKnowsRecord } from "./story";

const tell = (record: WhoKnowsRecord, players: Standing[]) => ({
  ...story(record),
  picture: <WhoReadWhom players={players} record={record} />,
});

export function Over({ winners }: { winners: string[] }) {
  const finishers = useStandings().map((one) => ({ ...one, winner: winners.includes(one.id) }));
  return <Ending finishers={finishers} tell={tell} />;
}

export const Recap = ({ step }: { step: number }) => <RecapOf step={step} tell={tell} />;

function WhoReadWhom({ players, record }: { players: Standing[]; record: WhoKnowsRecord }) {
  const bets = betsOf(record);
  if (!bets.length) return null;
  const heading = ({ id, name, avatar }: Standing, scope: "row" | "col") => (
    <th key={id} scope={scope} title={name}>
      <span>
        {avatar}
        <bdi>{name}</bdi>
      </span>
    </th>
  );
  const cell = (by: Standing, on: Standing) => {
    const made = bets.filter((bet) => bet.by === by.name && bet.on === on.name);
    const won = made.filter((bet) => bet.won).length;
    const lean = won * 2 > made.length ? "read" : won * 2 < made.length ? "misread" : "";
    const look = by === on ? "self" : lean;
    return (
      <td key={on.id} class={look}>
        {made.length > 0 && `${won}/${made.length}`}
      </td>
    );
  };
  return (
    <section class="reads">
      <h2 class="label">{t("end.reads")}</h2>
      <table>
        <thead>
          <tr>
            <td class="self corner" />
            {players.map((on) => heading(on, "col"))}
          </tr>
        </thead>
        <tbody>
          {players.map((by) => (
            <tr key={by.id}>
              {heading(by, "row")}
              {players.map((on) => cell(by, on))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">{t("end.reads.help")}</p>
    </section>
  );
}
