/** Every player has a colour and an animal, so that colour never carries meaning alone. */
import type { SeatView } from "../protocol.generated";

const ANIMALS = Array.from(
  "🐼🦊🐸🐙🦁🦉🐳🦄🐧🐯🐢🦀🐝🐰🦋🐨🦒🐷🦜🐺🦩🐵🦔🐬🐞🦓🐮🦆🐊🦦🐘🐌🦚🐭🦈🐶🐱🦙🐻🐔🦥",
);
const COLOURS = 8;

export const colourOf = (index: number) => ({ "--colour": `var(--player-${index % COLOURS})` });

export const animalOf = (seat: SeatView | undefined) =>
  seat?.kind === "tv" ? "📺" : (ANIMALS[(seat?.look ?? Number.NaN) % ANIMALS.length] ?? "👤");

export function Avatar({ seat, colour }: { seat: SeatView | undefined; colour?: number }) {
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
