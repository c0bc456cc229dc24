import { describe, expect, test } from "vitest";
import type { Catalogue } from "./catalogue";
import later from "./en.later";
import { LANGUAGES } from "./index";

type Messages = Record<string, string | string[]>;

const CATALOGUES = import.meta.glob<Messages>("./**/??.ts", { import: "default", eager: true });
CATALOGUES["./en.ts"] = { ...CATALOGUES["./en.ts"], ...later };
const SOURCES = import.meta.glob<string>(
  ["../**/*.{ts,tsx}", "!../**/*.test.*", "!./**/??{,.later}.ts"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

const forms = (message: string | string[] = []) => [message].flat();
const placeholders = (message?: string | string[]) =>
  forms(message).map((form) => form.match(/\{\w*\}?/g)?.sort() ?? []);

/** A key may be put together, as in `seat.${state}`, from a part that is written elsewhere. */
function unused(keys: string[], source: string): string[] {
  const patterns = [...source.matchAll(/`([a-z.-]+\.)\$\{[^}]+\}([a-z.-]*)`/g)].map(
    ([, before, after]) => new RegExp(`^${before}([\\w-]+)${after}$`),
  );
  const written = (part: string) =>
    /^\d$/.test(part) || new RegExp(`"${part}"|\\b${part}:`).test(source);
  const built = (key: string) => patterns.some((each) => each.exec(key)?.slice(1).every(written));
  return keys.filter((key) => !source.includes(`"${key}"`) && !built(key));
}

describe.each([
  { folder: ".", usedIn: /./ },
  { folder: "./editor", usedIn: /\.\.\/editor|protocol/ },
])("the catalogues in $folder", ({ folder, usedIn }) => {
  const english = CATALOGUES[`${folder}/en.ts`] as Messages;
  const keys = Object.keys(english).sort();

  describe.each(Object.keys(LANGUAGES))("%s", (language) => {
    const catalogue = CATALOGUES[`${folder}/${language}.ts`] ?? {};

    test("has every message and no others", () => {
      expect(Object.keys(catalogue).sort()).toEqual(keys);
    });

    test("has no empty message", () => {
      expect(keys.filter((key) => forms(catalogue[key]).some((form) => !form.trim()))).toEqual([]);
    });

    test("has the English plural forms and placeholders", () => {
      for (const key of keys) {
        expect(placeholders(catalogue[key]), key).toEqual(placeholders(english[key]));
      }
    });
  });

  test("every message is used", () => {
    const files = Object.entries(SOURCES).filter(([path]) => usedIn.test(path));
    expect(unused(keys, files.map(([, source]) => source).join("\n"))).toEqual([]);
  });
});

test.each(Object.keys(LANGUAGES))(
  "the number reader knows the words on its keys in %s",
  (language) => {
    const catalogue = CATALOGUES[`./${language}.ts`] as Catalogue;
    for (const scale of ["thousand", "million", "billion"] as const) {
      const label = catalogue[`bp.${scale}`].toLowerCase().replace(" ", "_").replace(/\.$/, "");
      expect(catalogue[`bp.words.${scale}`].split(" ")).toContain(label);
    }
  },
);
