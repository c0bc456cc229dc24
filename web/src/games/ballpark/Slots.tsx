/** The printed mat, which the table and the audience lay their own chips on. */
import "./mat.css";
import type { ComponentChildren } from "preact";
import type { Face, Prompt, SlotView } from "../../protocol.generated";
import { t } from "../../text/later";
import { Avatar } from "../../ui/Avatar";
import { useSlides } from "../../ui/motion";
import { figure } from "./game";

interface Slot extends Omit<SlotView, "authors"> {
  authors: (Face & { kind?: "person" | "practice" | "tv" })[];
  chips: ComponentChildren;
}

interface Props {
  step: string;
  question: Prompt;
  slots: Slot[];
  winning?: number;
  tap?(slot: number): void;
}

export function Slots({ step, question, slots, winning, tap }: Props) {
  const mat = useSlides<HTMLOListElement>();
  return (
    <ol class={`mat ${step}`} aria-label={t("bp.mat")} ref={mat}>
      {slots.map((slot) => {
        const won = winning === slot.slot;
        const face = <Printed slot={slot} question={question} won={won} />;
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

function Printed({ slot, question, won }: { slot: Slot; question: Prompt; won: boolean }) {
  const high = slot.wins_below && figure(slot.wins_below, question);
  const range = !slot.guess ? "bp.wins-below" : high ? "bp.wins-between" : "bp.wins-above";
  return (
    <>
      <span class="odds" role="img" aria-label={t("bp.odds", { odds: slot.odds })}>
        {slot.odds}:1
      </span>
      {slot.open && (
        <span class="guess">
          <span class="headline">
            <strong>{slot.guess ? figure(slot.guess, question) : t("bp.too-high")}</strong>
            {slot.authors.map((author) => (
              <span key={author.name} class="author">
                <Avatar seat={author} colour={author.colour} />
                <bdi>{author.name}</bdi>
              </span>
            ))}
          </span>
          <small>
            {won && <b>★ {t("bp.winning")} · </b>}
            {t(range, { high })}
          </small>
        </span>
      )}
      <span class="chips">{slot.chips}</span>
    </>
  );
}
