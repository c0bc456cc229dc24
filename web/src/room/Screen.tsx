import type { ComponentChildren } from "preact";
import { Alerts } from "./Alerts";
import { Dock } from "./Dock";
import { Frame, type Step } from "./Frame";
import { useTable } from "./table";

interface Props extends Step {
  action?: ComponentChildren;
  /** These go above the action, where they cannot be scrolled away or covered by the keyboard. */
  warning?: string;
  note?: string;
}

/** A step, as the table sees it. */
export function Screen({ action, warning, note, hint, progress, children, ...step }: Props) {
  const { room, tv, show, audienceSize, Latecomers } = useTable();
  const crowd = tv && room.stage === "playing" && audienceSize ? ` · 🙌 ${audienceSize}` : "";
  return (
    <Frame
      {...{ ...step, room, show }}
      progress={progress + crowd}
      hint={tv ? undefined : hint}
      alerts={<Alerts />}
      dock={!tv && <Dock {...{ warning, note }}>{action}</Dock>}
    >
      {children}
      {Latecomers && room.stage === "playing" && <Latecomers />}
    </Frame>
  );
}
