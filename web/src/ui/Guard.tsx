/** A tap does what the button said when the thumb set out, or else nothing. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useRedraw } from "./useRedraw";

type Wait = "--guard-ms" | "--double-tap-ms";

const guards = new Set<(wait: Wait) => void>();
let pressedAt = Infinity;
const press = () => {
  pressedAt = performance.now();
};
globalThis.addEventListener?.("pointerdown", press, true);

/** What is being tapped or typed in, for as long as the page is still drawing its effect. */
let inUse: Node | null = null;
const use = (event: Event) => {
  inUse = event.target as Node;
  setTimeout(() => {
    inUse = null;
  });
};
for (const event of ["input", "click"]) globalThis.addEventListener?.(event, use, true);

/** For when something that covered the buttons has gone. */
export function raiseEveryGuard(): void {
  for (const raise of guards) raise("--guard-ms");
}

/** Spread `props` on an element, and no tap inside it counts until a raised guard has dropped. */
export function useGuard<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const until = useRef(0);
  const prolonged = useRef(false);
  const redraw = useRedraw();
  const up = performance.now() < until.current;
  useEffect(() => {
    if (!up) return;
    const timer = setTimeout(redraw, until.current - performance.now());
    return () => clearTimeout(timer);
  });

  function raise(wait: Wait): void {
    const ms = ref.current ? Number(getComputedStyle(ref.current).getPropertyValue(wait)) : 0;
    until.current = Math.max(until.current, performance.now() + ms);
    prolonged.current = false;
    redraw();
  }

  function onClickCapture(event: MouseEvent): void {
    // A key press makes a click with no detail.
    const setOut = Math.min(event.detail ? pressedAt : Infinity, performance.now());
    if (setOut >= until.current) return;
    event.preventDefault();
    event.stopPropagation();
    pressedAt = Infinity;
    // For the second of a pair, but only once, or an impatient thumb would find the button dead.
    if (!prolonged.current) raise("--double-tap-ms");
    prolonged.current = true;
  }

  return { raise, props: { ref, onClickCapture, "aria-disabled": up || undefined } };
}

interface Props {
  class?: string;
  /** What its buttons do. Without this, it is what they say, or else their `data-does`. */
  does?: string;
  /** Its buttons were asked for, as by opening a menu, so only a change of them is a surprise. */
  expected?: boolean;
  children: ComponentChildren;
}

/** Buttons that take no tap just after they appear or change. */
export function Guarded({ class: look = "", does, expected, children }: Props) {
  const { raise, props } = useGuard<HTMLFieldSetElement>();
  const meant = useRef<string>(undefined);
  useLayoutEffect(() => {
    const buttons = [...(props.ref.current?.querySelectorAll("button") ?? [])];
    const means = does ?? buttons.map((one) => one.dataset.does ?? one.textContent).join("");
    // It is no surprise when the thumb has caused it from somewhere else, as by typing.
    const caused = inUse && !props.ref.current?.contains(inUse);
    const surprise = meant.current === undefined ? !expected : means !== meant.current && !caused;
    if (surprise) raise("--guard-ms");
    meant.current = means;
  });
  useLayoutEffect(() => {
    guards.add(raise);
    return () => void guards.delete(raise);
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key press on a button is a click too.
    <fieldset class={`guarded ${look}`} {...props} onClick={() => raise("--double-tap-ms")}>
      {children}
    </fieldset>
  );
}
