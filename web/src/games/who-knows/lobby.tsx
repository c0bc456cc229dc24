import {
  QUESTIONS_A_ROUND,
  type RoomView,
  TARGETS,
  type WhoKnowsView,
} from "../../protocol.generated";
import { t } from "../../text";
import { Choice } from "../../ui/Choice";
import { useWhoKnows } from "./game";

const POINTS_A_ROUND = 6;

export const orderMatters = true;

const roundsTo = (target: number) => Math.round(target / POINTS_A_ROUND);

export const questionsNeeded = (room: RoomView) =>
  QUESTIONS_A_ROUND * roundsTo((room.game as WhoKnowsView).target);

export function sittingOut(room: RoomView): string[] {
  const { phase } = room.game as WhoKnowsView;
  return "card" in phase ? phase.card.sitting_out : [];
}

/** So that everyone has a teammate. */
export const evenTeams = (people: number) => Math.floor(people / 2);

export function Settings() {
  const { game, can, send, pending } = useWhoKnows();
  const target = pending("set-target")?.target ?? game.target;
  return (
    <div class="stack">
      <Choice
        look="figures"
        legend={t("wk.target")}
        options={TARGETS}
        chosen={target}
        choose={can("set-target") ? (target) => send({ kind: "set-target", target }) : undefined}
      />
      <p class="faint">{t("wk.target-length", { target, rounds: roundsTo(target) })}</p>
    </div>
  );
}
