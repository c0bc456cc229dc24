import type { ComponentChildren } from "preact";
import { Guarded } from "../ui/Guard";

interface Props {
  text: string;
  /** Whatever makes it a different question from the last one in its place. */
  about?: string;
  urgent?: boolean;
  /** Buttons, which appear unasked and so are guarded. */
  children?: ComponentChildren;
}

export function Alert({ text, about = text, urgent, children }: Props) {
  return (
    <div class={urgent ? "alert urgent" : "alert"}>
      <p>{text}</p>
      {children && <Guarded does={about}>{children}</Guarded>}
    </div>
  );
}
