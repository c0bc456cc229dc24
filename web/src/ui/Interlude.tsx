import "./ui.css";
import type { ComponentChildren } from "preact";
import { Logo } from "./Logo";

/** A whole screen with one thing to say. */
export function Interlude({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <main class="interlude">
      <Logo />
      <p role="status">{text}</p>
      {children}
    </main>
  );
}
