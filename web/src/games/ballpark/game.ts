import type { BallparkView, Prompt, SideView, YourBallpark } from "../../protocol.generated";
import { useTable } from "../../room/table";
import { numberLocale, t } from "../../text";
import { showNumber } from "./number";

export function useBallpark() {
  const table = useTable();
  const game = table.room.game as BallparkView;
  const yours = table.you.game as YourBallpark;
  const side = (id: string | null) => game.sides.find((side) => side.id === id);
  const sides = game.sides.filter((side) => side.members.length > 0);
  const awaited = (side: SideView) => side.members.some((id) => table.room.awaited.includes(id));
  return {
    ...table,
    game,
    yours,
    side,
    sides,
    own: side(yours.side),
    progress: t("bp.progress", { index: game.number, total: game.questions }),
    /** Of the sides that have not locked in. */
    waitingForSides: (locked: string[]) => {
      const slow = sides.filter((side) => !locked.includes(side.id) && awaited(side));
      return table.waitingFor(slow.length ? slow.map((side) => side.name) : undefined);
    },
  };
}

export const figure = (number: string, { kind }: Prompt) => showNumber(number, kind, numberLocale);

export function withUnit(number: string, question: Prompt): string {
  const unit = question.kind === "year" ? "" : question.unit;
  return `${figure(number, question)}${/^[%°]?$/.test(unit) ? "" : " "}${unit}`;
}
