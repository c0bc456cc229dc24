import type { ScoresView, ShownLine } from "../../protocol.generated";
import { Invite } from "../../room/Invite";
import { AddPractice } from "../../room/People";
import { Screen } from "../../room/Screen";
import { SideAvatar } from "../../room/SideAvatar";
import { TopFive } from "../../room/TopFive";
import { hint, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { Scoreboard } from "../../ui/Scoreboard";
import { languageOf } from "../QuestionCard";
import { useWhoKnows, written } from "./game";
import { Count, TokenPiece, useStandings } from "./pieces";
import { ruling, Verdict } from "./verdict";

export function Scores({ phase }: { phase: ScoresView }) {
  const { room, game, me, can, send, waitingFor } = useWhoKnows();
  const standings = useStandings().map((row) => {
    const points = phase.points[row.id];
    return points
      ? { ...row, gained: points.total, detail: t("wk.breakdown", { ...points }) }
      : row;
  });
  const next = (
    <Action
      plain={phase.card.leader !== me.id}
      label={t(phase.last ? "table.see-winner" : "wk.next-round")}
      act={() => send({ kind: "next" })}
    />
  );
  return (
    <Screen
      step="scores"
      progress={t("wk.round", { round: phase.card.round })}
      status={can("next") ? t("wk.scores") : `${t("wk.scores")}. ${waitingFor()}`}
      news={standings.map(({ name, points }) => `${name} ${points}`).join(", ")}
      hint={hint("wk.scores.hint")}
      foot={<TopFive audience={room.audience} />}
      action={can("next") && next}
      aside={phase.lines.map((line, index) => (
        <Boards key={line.question.id} phase={phase} line={line} index={index} />
      ))}
    >
      <Scoreboard
        standings={standings}
        goal={game.target}
        title={t("wk.to-target", { target: game.target })}
      />
      <p class="faint">{t("wk.boards-key")}</p>
    </Screen>
  );
}

function Boards({ phase, line, index }: { phase: ScoresView; line: ShownLine; index: number }) {
  const table = useWhoKnows();
  const { name } = table;
  return (
    <section class="card boards">
      <header>
        <p class="faint" lang={languageOf(line.question)} dir="auto">
          {line.question.text}
        </p>
        <h2 dir="auto">{line.answer}</h2>
        <p class="knew">
          {t("wk.settled", { count: line.number_right, total: phase.card.seats.length })}
        </p>
      </header>
      <ul>
        {phase.card.seats.map((id) => {
          const answer = line.answers[id];
          const count = phase.counts[index]?.[id];
          const exact = phase.exact[index]?.includes(id);
          const argued = answer?.verdicts.some((verdict) => verdict.correct !== answer.suggested);
          return (
            <li key={id} class="row">
              <SideAvatar id={id} />
              <span class="who">
                <small>
                  <bdi>{name(id)}</bdi>
                  {answer && argued && ` · ${ruling(answer, id, table)}`}
                </small>
                <bdi class="typed">{written(answer)}</bdi>
              </span>
              {line.bets
                .filter((bet) => bet.winner === id)
                .map((bet) => (
                  <TokenPiece key={bet.by} token={bet.token} owner={bet.by} />
                ))}
              {count !== undefined && <Count count={count} exact={!!exact} />}
              <Verdict index={index} writer={id} answer={answer} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function TooFew() {
  const { room, game, can } = useWhoKnows();
  return (
    <Screen
      step="too-few"
      progress={t("game.who-knows")}
      status={t("wk.too-few")}
      action={can("add-practice") && <AddPractice count={room.short_of} main />}
      aside={<Scoreboard standings={useStandings()} goal={game.target} />}
    >
      <p>{t("wk.too-few.help")}</p>
      <Invite />
    </Screen>
  );
}
