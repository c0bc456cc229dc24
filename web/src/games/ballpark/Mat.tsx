import "./mat.css";
import type { ChipView, MatView, SlotView } from "../../protocol.generated";
import { t } from "../../text";
import { useSlides } from "../../ui/motion";
import { figure, useBallpark } from "./game";
import { BettingChip, PokerChips, SideAvatar } from "./pieces";

/** A chip that has been tapped into place pays nothing until the server has seen it. */
export type Chip = Omit<ChipView, "pays"> & { pays?: number };

interface Props {
  phase: MatView;
  chips?: Chip[];
  tap?(slot: number): void;
}

export function Mat({ phase, chips = phase.chips, tap }: Props) {
  const mat = useSlides<HTMLOListElement>();
  return (
    <ol class={`mat ${phase.kind}`} aria-label={t("bp.mat")} ref={mat}>
      {phase.slots.map((slot) => {
        const won = phase.result?.winning_slot === slot.slot;
        const face = (
          <Slot
            slot={slot}
            phase={phase}
            won={won}
            chips={chips.filter((chip) => chip.slot === slot.slot)}
          />
        );
        return (
          <li
            key={slot.slot}
            class={won ? "won" : slot.open ? "" : "empty"}
            style={{ "--from-middle": slot.slot - 4 }}
            aria-hidden={!slot.open}
          >
            {tap && slot.open ? (
              <button type="button" class="slot" onClick={() => tap(slot.slot)}>
                {face}
              </button>
            ) : (
              <div class="slot">{face}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Slot({
  slot,
  phase,
  chips,
  won,
}: {
  slot: SlotView;
  phase: MatView;
  chips: Chip[];
  won: boolean;
}) {
  const { side } = useBallpark();
  const high = slot.wins_below && figure(slot.wins_below, phase.question);
  const range = !slot.guess ? "bp.wins-below" : high ? "bp.wins-between" : "bp.wins-above";
  return (
    <>
      <span class="odds" role="img" aria-label={t("bp.odds", { odds: slot.odds })}>
        {slot.odds}:1
      </span>
      {slot.open && (
        <span class="guess">
          <span class="headline">
            <strong>{slot.guess ? figure(slot.guess, phase.question) : t("bp.too-high")}</strong>
            {slot.authors.map((id) => (
              <span key={id} class="author">
                <SideAvatar side={side(id)} />
                <bdi>{side(id)?.name}</bdi>
              </span>
            ))}
          </span>
          <small>
            {won && <b>★ {t("bp.winning")} · </b>}
            {t(range, { high })}
          </small>
        </span>
      )}
      <span class="chips">
        {chips.map((chip) => (
          <span
            key={chip.side + chip.chip}
            class={chip.pays === undefined ? "bet pending" : "bet"}
            data-slide={`${chip.side} ${chip.chip}`}
            role="img"
            aria-label={t("bp.chip-of", { name: side(chip.side)?.name ?? "", count: chip.stake })}
          >
            <BettingChip side={side(chip.side)} />
            <PokerChips points={chip.stake} />
            {chip.stake > 0 && <b>{chip.stake}</b>}
          </span>
        ))}
      </span>
    </>
  );
}
