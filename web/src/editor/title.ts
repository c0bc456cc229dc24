import { say } from "../text/editor";
import type { Pack } from "./pack";

/** A title is kept as it was typed, which may be blank. */
export const titled = (pack: Pack) => ({ ...pack, title: pack.title.trim() || say("untitled") });
