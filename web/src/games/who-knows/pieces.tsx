import type { CardView, Token } from "../../protocol.generated";
import { absence } from "../../room/absence";
import { HasAnswers } from "../../room/HasAnswers";
import { t } from "../../text";
import { Avatar, animalOf, colourOf } from "../../ui/Avatar";
import type { Finisher } from "../story";
import { useWhoKnows } from "./game";

const MARKS = { right: "M6 12.5l4 4 8-9", wrong: "M7 7l10 10M17 7L7 17" };

/** Drawn, since fonts disagree about ✓ and ✗. */
export function Mark({ right }: { right: boolean }) {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={right ? MARKS.right : MARKS.wrong} />
    </svg>
  );
}

export function TokenPiece({
  token,
  owner,
  slides,
}: {
  token: Token;
  owner: string;
  slides?: boolean;
}) {
  const { seat } = useWhoKnows();
  return (
    <span
      class={token.silver ? "token silver" : "token"}
      style={colourOf(seat(owner)?.look ?? 0)}
      data-slide={slides ? `${owner} ${token.kind} ${token.silver}` : undefined}
      role="img"
      aria-label={t(`wk.${token.kind}`) + (token.silver ? ` (${t("wk.silver-token")})` : "")}
    >
      <Mark right={token.kind === "knows"} />
    </span>
  );
}

/** A player's name, with whichever of the 🎤, 🗿 and 🥈 they hold. */
export function Name({ id, card, totem }: { id: string; card: CardView; totem?: string }) {
  const { name } = useWhoKnows();
  const badges = [
    [card.asker, "🎤", "wk.asker"],
    [totem, "🗿", "wk.totem"],
    [card.silver, "🥈", "wk.silver"],
  ] as const;
  return (
    <>
      <bdi>{name(id)}</bdi>
      {badges
        .filter(([holder]) => holder === id)
        .map(([, badge, label]) => (
          <span key={badge} class="badge" role="img" aria-label={t(label)} title={t(label)}>
            {badge}
          </span>
        ))}
      <HasAnswers among={[id]} />
    </>
  );
}

export function useStandings(): Finisher[] {
  const { game, me, seat, name } = useWhoKnows();
  return Object.entries(game.totals).map(([id, points]) => ({
    id,
    name: name(id),
    avatar: <Avatar seat={seat(id)} />,
    animal: animalOf(seat(id)),
    colour: seat(id)?.look ?? 0,
    points,
    yours: id === me.id,
    winner: game.phase.kind === "over" && game.phase.winners.includes(id),
    detail: absence([seat(id)]),
  }));
}
