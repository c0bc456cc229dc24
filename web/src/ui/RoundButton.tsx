/** It shows only a sign, so `label` is what a screen reader says. */
export function RoundButton({ sign, label, act }: { sign: string; label: string; act(): void }) {
  return (
    <button type="button" class="round" aria-label={label} onClick={act}>
      {sign}
    </button>
  );
}
