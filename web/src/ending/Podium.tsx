import type { Finisher } from "../games/story";
import type { AudienceView } from "../protocol.generated";
import { few, t } from "../text/later";
import { Avatar, colourOf } from "../ui/Avatar";

/** Winners first. */
export const ranked = (finishers: Finisher[]) =>
  [...finishers].sort((a, b) => +b.winner - +a.winner || b.points - a.points);

/** With a step of its own for the audience's winner. */
export function Podium({
  finishers,
  audience,
}: {
  finishers: Finisher[];
  audience?: AudienceView;
}) {
  const best = audience?.leaders.filter((member) => member.rank === 1) ?? [];
  const place = (one: Finisher) =>
    one.winner
      ? 1
      : 1 + finishers.filter((other) => other.winner || other.points > one.points).length;
  const steps = Math.max(3, finishers.filter((one) => one.winner).length);
  return (
    <section class="stack">
      <ol class={steps > 3 ? "podium level" : "podium"}>
        {finishers.slice(0, steps).map((one) => (
          <li key={one.id} class={`place-${place(one)}`} style={colourOf(one.colour)}>
            {one.avatar}
            <bdi>{one.name}</bdi>
            <p class="block">
              <strong class="figure">{place(one)}</strong>
              {t("points", { count: one.points })}
            </p>
          </li>
        ))}
        {best[0] && (
          <li class="of-audience">
            <Avatar seat={best[0]} />
            <bdi>
              {few(
                best.map(({ name }) => name),
                audience?.in_first,
                1,
              )}
            </bdi>
            <p class="block">
              <strong>{t("audience")}</strong>
              {t("points", { count: best[0].score })}
            </p>
          </li>
        )}
      </ol>
      {finishers.length > steps && (
        <ol class="also-ran" start={steps + 1}>
          {finishers.slice(steps).map((one) => (
            <li key={one.id} class={one.yours ? "row yours" : "row"}>
              <span class="faint">{place(one)}</span>
              {one.avatar}
              <bdi class="who">{one.name}</bdi>
              <strong class="figure">{one.points}</strong>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
