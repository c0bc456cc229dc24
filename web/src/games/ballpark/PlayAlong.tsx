/** Ballpark, for a member of the audience. */
import "./ballpark.css";
import { useDraft } from "../../device/drafts";
import type { BallparkShow, Prompt, YourBallparkShow } from "../../protocol.generated";
import { MembersScreen } from "../../room/MembersScreen";
import { useShow } from "../../room/show";
import { TableScores, TopFive } from "../../room/TopFive";
import { hint, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { toast } from "../../ui/Toast";
import { AnswerCard, QuestionCard } from "../QuestionCard";
import { Sent } from "../Sent";
import { useSent } from "../useSent";
import { Crowd } from "./Crowd";
import { figure, withUnit } from "./game";
import { NumberEntry, read, reason } from "./NumberEntry";
import { ChipFace, Dial } from "./pieces";
import { Slots } from "./Slots";
import { Sum } from "./Sum";
import { asDraft } from "./useGuess";

const CHIPS = 2;

function useAlong() {
  const member = useShow();
  const { room, you } = member;
  const game = room.game as BallparkShow;
  return {
    ...member,
    game,
    yours: you.game as YourBallparkShow,
    endsAt: game.timer?.kind === "running" ? game.timer.ends_at : Infinity,
    progress: t("bp.progress", { index: game.number, total: game.questions }),
  };
}

export function PlayAlong() {
  const { room, game, progress } = useAlong();
  if (!game.question) {
    return (
      <MembersScreen step="tie" progress={progress} status={t("bp.tie")}>
        <TableScores />
      </MembersScreen>
    );
  }
  const Step = game.phase === "guessing" ? Guessing : game.result ? PayingOut : Betting;
  return <Step key={room.step} question={game.question} />;
}

function Guessing({ question }: { question: Prompt }) {
  const { game, yours, draftKey, endsAt, progress } = useAlong();
  const [draft, type] = useDraft<string | null>(draftKey, null);
  const typed = draft ?? (yours.guess ? figure(yours.guess, { ...question, kind: "year" }) : "");
  const number = asDraft(typed, question);
  const unsent = number !== undefined && number !== (yours.guess ?? "");
  const flush = useSent(unsent && { kind: "guess-along", number }, endsAt);
  const confirm = (event?: Event) => {
    event?.preventDefault();
    const reading = read(typed, question);
    if ("problem" in reading) toast(reason(reading.problem, question));
    else flush();
  };
  const settled = !!number && !unsent;
  return (
    <MembersScreen
      step="guessing"
      asks
      progress={progress}
      status={t(settled ? "audience.in" : "bp.guess-now")}
      news={question.text}
      hint={hint("audience.guessing.hint")}
      corner={<Clock />}
      action={!settled && <Action label={t("table.lock-in")} act={confirm} />}
      aside={
        <form class="stack" onSubmit={confirm}>
          <NumberEntry question={question} typed={typed} type={type} />
          <Sent settled={settled} />
        </form>
      }
    >
      {game.replaced && <p class="notice">{t("audience.replaced")}</p>}
      <QuestionCard question={question} />
    </MembersScreen>
  );
}

function Betting({ question }: { question: Prompt }) {
  const { game, yours, draftKey, endsAt, progress } = useAlong();
  const [slots, place] = useDraft(draftKey, yours.slots);
  const open = game.phase === "betting";
  const unsent = open && `${slots}` !== `${yours.slots}`;
  const both = slots.length === CHIPS;
  useSent(unsent && { kind: "bet-along", slots }, both ? 0 : endsAt);
  const todo = both && !unsent ? "audience.in" : "bp.bet-now";
  return (
    <MembersScreen
      step="mat"
      asks
      progress={progress}
      status={t(open ? todo : "bp.bets-closed")}
      hint={hint("bp.betting.hint")}
      corner={open && <Clock />}
      aside={
        <>
          <YourMat
            question={question}
            chips={open ? slots : yours.slots}
            pending={unsent}
            tap={open ? (slot) => place([...slots, slot].slice(-CHIPS)) : undefined}
          />
          {open && <Sent settled={both && !unsent} />}
        </>
      }
    >
      <QuestionCard question={question} again />
      <YourGuess question={question} />
    </MembersScreen>
  );
}

function PayingOut({ question }: { question: Prompt }) {
  const { room, game, yours, progress } = useAlong();
  const { bonus = 0, winnings = 0 } = yours.earned ?? {};
  const answer = withUnit(game.result?.answer ?? "", question);
  const count = bonus + winnings;
  return (
    <MembersScreen
      step="paying-out"
      progress={progress}
      status={count ? t("audience.earned", { count }) : t("audience.nothing")}
      news={`${t("table.answer")}: ${answer}`}
      aside={
        <>
          <YourMat question={question} chips={yours.slots} />
          <TopFive audience={room.audience} />
          <TableScores />
        </>
      }
    >
      <QuestionCard question={question} again />
      <AnswerCard question={question} answer={answer} note={game.note} />
      <YourGuess question={question} />
      <Sum
        lines={[
          ["bp.bonus", bonus],
          ["bp.winnings", winnings],
          ["bp.net", count],
        ]}
      />
      <Crowd audience={room.audience} question={question} />
    </MembersScreen>
  );
}

function Clock() {
  const { timer } = useAlong().game;
  return (
    <span class="paused">
      {timer?.kind === "paused" && t("bp.paused")}
      <Dial timer={timer} />
    </span>
  );
}

function YourGuess({ question }: { question: Prompt }) {
  const { guess } = useAlong().yours;
  return (
    <p class="faint">
      {t("bp.your-guess")}{" "}
      <bdi class="own">{guess ? withUnit(guess, question) : t("wk.missing")}</bdi>
    </p>
  );
}

interface MatProps {
  question: Prompt;
  chips: number[];
  pending?: boolean;
  tap?(slot: number): void;
}

function YourMat({ question, chips, pending, tap }: MatProps) {
  const { game, you } = useAlong();
  const chip = (which: number) => (
    <span
      key={which}
      class={pending ? "bet pending" : "bet"}
      role="img"
      aria-label={t("bp.chip", { count: which + 1 })}
    >
      <ChipFace look={you.look} />
    </span>
  );
  const slots = game.slots.map((slot) => ({
    ...slot,
    open: true,
    chips: chips.map((on, which) => on === slot.slot && chip(which)),
  }));
  return <Slots step={game.phase} winning={game.result?.slot} {...{ question, slots, tap }} />;
}
