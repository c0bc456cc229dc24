import type editor from "./editor/en";
import type en from "./en";

/** A pair is singular and plural, chosen by `count`. */
type Like<English> = { [K in keyof English]: English[K] extends string ? string : string[] };

export type Catalogue = Like<typeof en>;
export type EditorCatalogue = Like<typeof editor>;
