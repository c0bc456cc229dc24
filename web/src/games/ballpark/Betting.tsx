import { useState } from "preact/hooks";
import type { MatView, PlaceChip } from "../../protocol.generated";
import { useSoundOnMore } from "../../room/cues";
import { Screen } from "../../room/Screen";
import { hint, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { LockedIn } from "../LockedIn";
import { QuestionCard } from "../QuestionCard";
import { useBallpark } from "./game";
import { type Chip, Mat } from "./Mat";
import { Clock, WhoHasLockedIn } from "./pieces";
import { Tray } from "./Tray";

export function Betting({ phase }: { phase: MatView }) {
  const { me, own, tv, can, send, pending, allPending, progress, waitingForSides } = useBallpark();
  const betting = can("place-chip") && own;
  const moved = allPending("place-chip");
  const chips = moved.reduce<Chip[]>(
    (chips, move) => placed(chips, move, own?.id ?? "", me.id),
    phase.chips,
  );
  const both = [0, 1].map((which) =>
    chips.find((chip) => chip.side === own?.id && chip.chip === which),
  );
  const locked =
    pending("lock-chips")?.locked ?? (!moved.length && phase.locked.includes(own?.id ?? ""));
  const open = betting && !locked;
  useSoundOnMore("chip", phase.chips.length);

  // Teammates start on different chips, so that two taps at once make two bets.
  const [held, hold] = useState(Math.max(0, own?.members.indexOf(me.id) ?? 0) % 2);
  const next = both[held] && !both[1 - held] ? 1 - held : held;
  const tap = (slot: number) => {
    send({ kind: "place-chip", chip: next, slot, stake: both[next]?.stake ?? 0 });
    hold(1 - next);
  };
  const lock = (
    <Action
      plain={!both.some(Boolean)}
      label={t(both.some(Boolean) ? "bp.lock-bets" : "bp.lock-no-bets")}
      does="lock-chips"
      act={() => send({ kind: "lock-chips", locked: true })}
    />
  );
  const close = can("close") && (
    <Action plain label={t("bp.close-betting")} act={() => send({ kind: "close" })} />
  );
  const who = <WhoHasLockedIn locked={phase.locked} />;

  return (
    <Screen
      step="mat"
      progress={progress}
      status={open ? t("bp.bet-now") : waitingForSides(phase.locked)}
      hint={hint("bp.betting.hint")}
      corner={<Clock timer={phase.timer} />}
      action={open ? lock : close}
      aside={
        <>
          <Mat phase={phase} chips={chips} tap={betting ? tap : undefined} />
          {betting && <Tray phase={phase} side={own} both={both} next={next} hold={hold} />}
          {betting && locked && <LockedIn pending={pending("lock-chips")} />}
          {!tv && who}
        </>
      }
    >
      <QuestionCard question={phase.question} again />
      {tv && who}
    </Screen>
  );
}

function placed(
  chips: Chip[],
  { chip, slot, stake = 0 }: PlaceChip,
  side: string,
  by: string,
): Chip[] {
  const others = chips.filter((other) => other.side !== side || other.chip !== chip);
  return slot === null ? others : [...others, { side, chip, slot, stake, by }];
}
