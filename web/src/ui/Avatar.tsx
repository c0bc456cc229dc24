/** Every player has a colour and an animal, so that colour never carries meaning alone. */
import type { SeatView } from "../protocol.generated";

/** A seat, or whatever else has a look. */
type Someone = { look: number; kind?: SeatView["kind"] };

// The server's made-up names follow this order.
const ANIMALS = Array.from(
  "🐼🦊🐸🐙🦁🦉🐳🦄🐧🐯🐢🦀🐝🐰🦋🐨🦒🐷🦜🐺🦩🐵🦔🐬🐞🦓🐮🦆🐊🦦🐘🐌🦚🐭🦈🐶🐱🦙🐻🐔🦥",
);
const COLOURS = 8;

export const colourOf = (index: number) => ({ "--colour": `var(--player-${index % COLOURS})` });

export const animalOf = (seat: Someone | undefined) =>
  seat?.kind === "tv" ? "📺" : (ANIMALS[(seat?.look ?? Number.NaN) % ANIMALS.length] ?? "👤");

export function Avatar({ seat, colour }: { seat: Someone | undefined; colour?: number }) {
  return (
    <span
      class={seat?.kind === "practice" ? "avatar practice" : "avatar"}
      style={colourOf(colour ?? Math.max(0, seat?.look ?? 0))}
      aria-hidden="true"
    >
      {animalOf(seat)}
    </span>
  );
}
