import { useEffect, useState } from "preact/hooks";
import { t } from "../text/later";
import { useGuard } from "./Guard";

const ASKS_FOR_MS = 8000;

/** A button for what cannot be undone. The second tap counts only after time to read. */
export function ConfirmButton({ label, act }: { label: string; act(): void }) {
  const [asking, ask] = useState(false);
  const { raise, props } = useGuard<HTMLSpanElement>();
  useEffect(() => {
    if (!asking) return;
    // Safari gives a tapped button no focus to lose.
    const timer = setTimeout(() => ask(false), ASKS_FOR_MS);
    return () => clearTimeout(timer);
  }, [asking]);
  const tap = () => {
    ask(!asking);
    if (asking) act();
    else raise("--guard-ms");
  };
  return (
    <span class="guarded confirm" {...props}>
      <button
        type="button"
        class="danger"
        aria-live="polite"
        onClick={tap}
        onBlur={() => ask(false)}
      >
        {asking ? t("menu.sure") : label}
      </button>
    </span>
  );
}
