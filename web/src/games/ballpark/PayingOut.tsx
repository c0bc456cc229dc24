import type { MatView } from "../../protocol.generated";
import { Screen } from "../../room/Screen";
import { TopFive } from "../../room/TopFive";
import { hint, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { Scoreboard } from "../../ui/Scoreboard";
import { AnswerCard, QuestionCard } from "../QuestionCard";
import { Crowd } from "./Crowd";
import { figure, useBallpark, withUnit } from "./game";
import { Mat } from "./Mat";
import { Clock, useStandings } from "./pieces";
import { Sum } from "./Sum";

/** The drum roll, and then the answer. */
export function PayingOut({ phase }: { phase: MatView }) {
  const { room, game, me, own, can, send, progress, waitingFor } = useBallpark();
  const { question, result } = phase;
  const standings = useStandings().map((row) => ({ ...row, gained: result?.payouts[row.id]?.net }));
  const payout = own && result?.payouts[own.id];
  const best = result && phase.slots[result.winning_slot]?.guess;
  const outcome = best ? t("bp.slot-wins", { guess: figure(best, question) }) : t("bp.too-high");
  const headline = result ? outcome : t("bp.bets-closed");
  const next = game.number < game.questions ? "table.next-question" : "table.see-winner";
  const kind = result ? "next" : "turn-over";
  const action = (
    <Action
      plain={game.reader !== me.id}
      label={t(result ? next : "bp.turn-over")}
      act={() => send({ kind })}
    />
  );

  return (
    <Screen
      step={phase.kind}
      progress={progress}
      status={can(kind) || !room.awaited.length ? headline : `${headline}. ${waitingFor()}`}
      news={result ? `${t("table.answer")}: ${withUnit(result.answer, question)}` : undefined}
      hint={result ? hint("bp.paying-out.hint") : undefined}
      corner={(result || game.paused) && <Clock timer={phase.timer} />}
      action={can(kind) && action}
      foot={result && <TopFive audience={room.audience} />}
      aside={
        <>
          <Mat phase={phase} />
          {result && <Scoreboard standings={standings} />}
        </>
      }
    >
      <QuestionCard question={question} again />
      {result ? (
        <AnswerCard
          question={question}
          answer={withUnit(result.answer, question)}
          note={result.note}
        />
      ) : (
        <p class="card face-down" aria-hidden="true">
          ?
        </p>
      )}
      {payout && (
        <Sum
          lines={[
            ["bp.bonus", payout.bonus],
            ["bp.winnings", payout.winnings],
            ["bp.losses", -payout.losses],
            ["bp.net", payout.net],
          ]}
        />
      )}
      <Crowd audience={room.audience} question={question} />
    </Screen>
  );
}
