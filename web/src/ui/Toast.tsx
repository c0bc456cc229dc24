import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;
// One for the page and one for each open sheet, which covers the page's. The last one speaks.
const toasts: ((toast: { text: string }) => void)[] = [];

export const toast = (text: string) => toasts.at(-1)?.({ text });

export function Toast() {
  const [shown, show] = useState<{ text: string } | null>(null);
  useEffect(() => {
    toasts.push(show);
    return () => void toasts.splice(toasts.indexOf(show), 1);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert" class="toast">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
