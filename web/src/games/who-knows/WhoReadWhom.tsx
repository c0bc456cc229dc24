import { t } from "../../text/later";
import type { Standing } from "../../ui/Scoreboard";
import { betsOf, type WhoKnowsRecord } from "./story";

export function WhoReadWhom({ players, record }: { players: Standing[]; record: WhoKnowsRecord }) {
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
