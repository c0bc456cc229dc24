import { useRef } from "preact/hooks";
import { useDraft } from "../../device/drafts";
import { type AnsweringView, TYPED_ANSWER_LIMIT } from "../../protocol.generated";
import { absence } from "../../room/absence";
import { useSoundOnMore, useYourTurn } from "../../room/cues";
import { Screen } from "../../room/Screen";
import { shortened, t } from "../../text";
import { Action } from "../../ui/Action";
import { Avatar } from "../../ui/Avatar";
import { Choice } from "../../ui/Choice";
import { toast } from "../../ui/Toast";
import { LockedIn } from "../LockedIn";
import { QuestionCard } from "../QuestionCard";
import { progress, useWhoKnows, written } from "./game";
import { Name } from "./pieces";

interface Draft {
  typed: string;
  count?: number;
}

export function Answering({ phase }: { phase: AnsweringView }) {
  const { connection, room, me, yours, name, can, send, waitingFor } = useWhoKnows();
  const { card, question } = phase;
  const onBoard = yours.board[phase.index];
  const [kept, setDraft] = useDraft<Draft>(
    `${room.code} ${me.id} ${room.step}`,
    onBoard ?? { typed: "" },
  );
  const form = useRef<HTMLFormElement>(null);
  useSoundOnMore("lock", phase.locked.length);

  const tapped = connection.pending
    .filter(({ step, move }) => step === room.step && /^(lock-in|unlock)$/.test(move.kind))
    .at(-1)?.move;
  const locked = tapped ? tapped.kind === "lock-in" : phase.locked.includes(me.id);
  // Another tab or device may have locked it in, so what shows as locked is the server's copy.
  const draft = locked && !tapped && onBoard ? onBoard : kept;
  const answering = can("lock-in");
  const unlocked = answering && !locked && !!onBoard;
  useYourTurn(unlocked);
  const reading = card.asker === me.id ? "wk.read-out" : "wk.read-for";
  const yourTurn = t(card.leader === me.id ? reading : "wk.answer-now", { name: name(card.asker) });

  const edit = (change: Partial<Draft>) => {
    // At once, so that the question cannot close under their thumbs.
    if (locked) send({ kind: "unlock" });
    setDraft({ ...draft, ...change });
  };
  const lockIn = () => {
    if (draft.count === undefined) {
      toast(t("wk.count-needed"));
      form.current?.querySelector<HTMLElement>(".figures input")?.focus();
    } else if (!locked) send({ kind: "lock-in", typed: draft.typed, count: draft.count });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    lockIn();
  };

  return (
    <Screen
      step="answering"
      progress={progress(phase)}
      status={unlocked ? t("table.unlocked") : answering && !locked ? yourTurn : waitingFor()}
      news={question.text}
      hint={answering ? "wk.answering.hint" : undefined}
      warning={
        unlocked
          ? t("wk.unlocked", { answer: shortened(written(onBoard), 30), count: onBoard.count })
          : undefined
      }
      action={answering && !locked && <Action label={t("table.lock-in")} act={lockIn} />}
      aside={
        <>
          {answering && (
            <form ref={form} class="stack your-answer" onSubmit={submit}>
              <YourAnswer
                options={question.choices}
                typed={draft.typed}
                type={(typed) => edit({ typed })}
              />
              <Choice
                look="figures"
                legend={t("wk.count", { count: card.seats.length })}
                options={Array.from({ length: card.seats.length + 1 }, (_, count) => count)}
                chosen={draft.count}
                choose={(count) => edit({ count })}
              />
              <button type="submit" hidden />
              {locked && <LockedIn pending={tapped} />}
            </form>
          )}
          <WhoHasLockedIn phase={phase} />
          <Board upTo={phase.index} />
        </>
      }
    >
      {phase.swapped_by && (
        <p class="notice">{t("table.swapped", { name: name(phase.swapped_by) })}</p>
      )}
      <QuestionCard question={answering ? { ...question, choices: [] } : question} />
    </Screen>
  );
}

interface AnswerProps {
  options: string[];
  typed: string;
  type(typed: string): void;
}

function YourAnswer({ options, typed, type }: AnswerProps) {
  const asTyped = (option: string) => Array.from(option).slice(0, TYPED_ANSWER_LIMIT).join("");
  if (options.length) {
    return (
      <Choice
        look="sentences"
        legend={t("wk.your-answer")}
        options={options}
        chosen={options.find((option) => asTyped(option) === typed)}
        choose={(option) => type(asTyped(option))}
      />
    );
  }
  return (
    <label>
      {t("wk.your-answer")}
      <input
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        maxLength={TYPED_ANSWER_LIMIT}
        aria-describedby="question"
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="done"
        dir="auto"
      />
    </label>
  );
}

function WhoHasLockedIn({ phase }: { phase: AnsweringView }) {
  const { game, seat } = useWhoKnows();
  return (
    <ul class="tiles">
      {phase.card.seats.map((id) => {
        const done = phase.locked.includes(id);
        return (
          <li key={id} class={done ? "row done" : "row"}>
            <Avatar seat={seat(id)} />
            <span class="who">
              <Name id={id} card={phase.card} />
              <small>
                {done ? `✓ ${t("table.locked")}` : absence([seat(id)]) || t("table.thinking")}
              </small>
            </span>
            {phase.card.round > 1 && <strong class="figure">{game.totals[id]}</strong>}
          </li>
        );
      })}
    </ul>
  );
}

function Board({ upTo }: { upTo: number }) {
  const lines = useWhoKnows().yours.board.slice(0, upTo);
  if (!lines.some(Boolean)) return null;
  return (
    <section>
      <h2 class="label">{t("wk.board")}</h2>
      <ol class="own-board">
        {lines.map((line, index) => (
          <li key={index}>
            <bdi>{written(line)}</bdi>{" "}
            {line && <span class="faint">{t("wk.called", { count: line.count })}</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}
