import type { CardView, WhoKnowsView, YourWhoKnows } from "../../protocol.generated";
import { absence } from "../../room/absence";
import { useTable } from "../../room/table";
import { t } from "../../text";

export function useWhoKnows() {
  const table = useTable();
  const membersOf = (id: string) => table.side(id)?.members ?? [];
  return {
    ...table,
    game: table.room.game as WhoKnowsView,
    yours: table.you.game as YourWhoKnows,
    membersOf,
    absent: (id: string) => absence(membersOf(id).map(table.seat)),
  };
}

export const progress = ({ card, index }: { card: CardView; index: number }) =>
  t("wk.progress", { round: card.round, index: index + 1, total: card.questions });

export const written = (answer: { typed: string } | null | undefined) =>
  answer ? answer.typed || t("wk.blank") : t("wk.missing");
