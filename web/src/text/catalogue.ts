import type editor from "./editor/en";
import type en from "./en";
import type later from "./en.later";

/** A pair is singular and plural, chosen by `count`. */
type Like<English> = { [K in keyof English]: English[K] extends string ? string : string[] };

export type FirstCatalogue = Like<typeof en>;
export type Catalogue = Like<typeof en & typeof later>;
export type EditorCatalogue = Like<typeof editor>;
