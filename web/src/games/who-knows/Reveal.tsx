import type { RevealView, ShownBet } from "../../protocol.generated";
import { useSound } from "../../room/cues";
import { Screen } from "../../room/Screen";
import { SideAvatar } from "../../room/SideAvatar";
import { hint, listed, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { useSlides } from "../../ui/motion";
import { AnswerCard, QuestionCard } from "../QuestionCard";
import { Crowd } from "./Crowd";
import { progress, useWhoKnows, written } from "./game";
import { Name, TokenPiece } from "./pieces";
import { ruling, Verdict } from "./verdict";

export function Reveal({ phase }: { phase: RevealView }) {
  const { room, yours, tv } = useWhoKnows();
  const { line } = phase;
  const yoursFirst = [...phase.card.seats].sort(
    (a, b) => +(b === yours.side) - +(a === yours.side),
  );
  const settled = phase.kind === "settled";
  const ring = useSlides<HTMLUListElement>();
  // It comes a moment late, so on a phone it goes where it cannot move a verdict under a thumb.
  const crowd = (
    <Crowd audience={room.audience} right={line.number_right} sides={phase.card.seats.length} />
  );
  useSound("token", settled && line.bets.length > 0);
  return (
    <Screen
      step={phase.kind}
      progress={progress(phase)}
      status={useStatus(phase)}
      news={`${t("table.answer")}: ${line.answer}`}
      hint={hint(settled ? "wk.settled.hint" : "wk.reveal.hint")}
      action={useAction(phase)}
      aside={
        <>
          <ul class="rows answers" ref={ring}>
            {yoursFirst.map((id) => (
              <Answer key={id} id={id} phase={phase} />
            ))}
          </ul>
          {!!yours.may_rule[phase.index]?.length && <p class="faint">{t("wk.tap-verdict")}</p>}
          {!tv && crowd}
        </>
      }
    >
      <QuestionCard question={line.question} again />
      <AnswerCard question={line.question} answer={line.answer} note={phase.note} />
      {tv && crowd}
    </Screen>
  );
}

function useStatus({ kind, card, line, unconfirmed }: RevealView): string {
  const { yours, name, can, waitingFor, waitingForSides } = useWhoKnows();
  if (kind === "settled") {
    const knew = t("wk.settled", { count: line.number_right, total: card.seats.length });
    return can("next") ? knew : `${knew}. ${waitingFor()}`;
  }
  if (unconfirmed.includes(yours.side)) return t("wk.check-yours");
  if (unconfirmed.length > 2) return waitingForSides([]);
  if (unconfirmed.length) return t("wk.confirming", { names: listed(unconfirmed.map(name)) });
  return can("settle") ? t("wk.settle-now") : t("wk.settling", { name: name(card.leader) });
}

function useAction({ card, index, line, unconfirmed }: RevealView) {
  const { me, own, yours, seat, membersOf, can, send } = useWhoKnows();
  // The host may do the Asker's job, but it is not put to them as the thing to press.
  const plain = card.leader !== me.id;
  // With only practice players to convince, settling is confirmation enough.
  const alone = card.seats.every(
    (id) => id === yours.side || membersOf(id).every((one) => seat(one)?.kind === "practice"),
  );
  if (unconfirmed.includes(yours.side) && !(alone && can("settle"))) {
    const correct = !!line.answers[yours.side]?.correct;
    const confirm = () => send({ kind: "verdict", index, writer: yours.side, correct });
    const single = correct ? "wk.confirm-right" : "wk.confirm-wrong";
    const together = correct ? "wk.confirm-right.team" : "wk.confirm-wrong.team";
    return <Action label={t(own?.is_team ? together : single)} act={confirm} />;
  }
  if (can("settle"))
    return <Action plain={plain} label={t("wk.settle")} act={() => send({ kind: "settle" })} />;
  const label = t(index + 1 < card.questions ? "table.next-question" : "wk.to-scores");
  return can("next") && <Action plain={plain} label={label} act={() => send({ kind: "next" })} />;
}

function Answer({ id, phase }: { id: string; phase: RevealView }) {
  const table = useWhoKnows();
  const { yours, name } = table;
  const answer = phase.line.answers[id];
  const settled = phase.kind === "settled";
  const closeCall = answer && !answer.sure && !settled;
  const state = phase.unconfirmed.includes(id)
    ? t("wk.suggested")
    : answer && ruling(answer, id, table);
  const tokens = phase.line.bets.filter((bet) => (settled ? bet.winner : bet.on) === id);
  const caption = (bet: ShownBet) => {
    if (!settled) return t(`wk.bet.${bet.token.kind}`, { name: name(bet.by) });
    const won = bet.by === id;
    return `+1 ${t(won ? "wk.won-token" : "wk.took-token", { name: name(won ? bet.on : bet.by) })}`;
  };
  return (
    <li class={`row ${id === yours.side ? "yours" : ""} ${closeCall ? "close-call" : ""}`}>
      <SideAvatar id={id} />
      <div class="who">
        <small>
          <Name id={id} card={phase.card} />
          {closeCall && <strong class="flag">{t("wk.close-call")}</strong>}
          {state && <span class="ruling"> · {state}</span>}
        </small>
        <bdi class={answer?.typed ? "typed" : "faint"}>{written(answer)}</bdi>
        {tokens.map((bet) => (
          <span key={bet.by} class={settled ? "placed won" : "placed"}>
            <TokenPiece token={bet.token} owner={bet.by} slides />
            <small>{caption(bet)}</small>
          </span>
        ))}
      </div>
      <Verdict index={phase.index} writer={id} answer={answer} />
    </li>
  );
}
