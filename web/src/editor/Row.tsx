import { GAME_NAMES, GAMES } from "../games";
import { showNumber } from "../games/ballpark/number";
import type { CheckedRow } from "../protocol.generated";
import { language, t } from "../text";
import { say } from "../text/editor";

export const placeOf = ({ sheet, row }: CheckedRow) =>
  [sheet, say("row", { row })].filter(Boolean).join(" · ");

export function Row({ row, edit }: { row: CheckedRow; edit(): void }) {
  const label = say(row.skipped ? "fix" : "edit");
  return (
    <div class="card read">
      <div>
        <p class="place">
          <span>{placeOf(row)}</span>
          {GAME_NAMES.filter((game) => row.games.includes(game)).map((game) => (
            <span key={game} role="img" aria-label={t(`game.${game}`)} title={t(`game.${game}`)}>
              {GAMES[game].icon}
            </span>
          ))}
        </p>
        <Trouble row={row} />
        <p class="asked" dir="auto">
          {row.text}
        </p>
        <p class="answered" dir="auto">
          <b>{[row.answer, ...row.accept].join(" / ")}</b> {understood(row)}
        </p>
        {row.show_choices && (
          <p class="faint" dir="auto">
            {row.choices.join(" · ")}
          </p>
        )}
      </div>
      <button type="button" aria-label={`${label}: ${placeOf(row)}`} onClick={edit}>
        {label}
      </button>
    </div>
  );
}

export function Trouble({ row: { skipped, ambiguity } }: { row: CheckedRow }) {
  if (skipped) return <p class="problem">{say(`row.${skipped.code}`, { limit: skipped.limit })}</p>;
  return ambiguity && <p class="problem">{say("ambiguous")}</p>;
}

/** The number that Ballpark will use, where that is not plain from the answer. */
function understood({ answer, number, unit, kind }: CheckedRow): string {
  if (number === null) return "";
  const suffix = kind === "year" ? "" : unit;
  const meant = `${showNumber(number, kind, language)} ${suffix}`.trim();
  if (number === answer && !answer.includes(".")) return suffix;
  return meant === answer ? "" : `= ${meant}`;
}
