import type { CardView, WhoKnowsView, YourWhoKnows } from "../../protocol.generated";
import { useTable } from "../../room/table";
import { t } from "../../text";

export function useWhoKnows() {
  const table = useTable();
  return { ...table, game: table.room.game as WhoKnowsView, yours: table.you.game as YourWhoKnows };
}

export const progress = ({ card, index }: { card: CardView; index: number }) =>
  t("wk.progress", { round: card.round, index: index + 1, total: card.questions });

export const written = (answer: { typed: string } | null | undefined) =>
  answer ? answer.typed || t("wk.blank") : t("wk.missing");
