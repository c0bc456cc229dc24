import { beforeEach, expect, test, vi } from "vitest";
import { newPack, nextRow } from "./pack";

let entries: Map<string, string>;
let full: boolean;

/** As a page that has just loaded sees it. */
function packStore() {
  vi.resetModules();
  return import("./packStore");
}

const titles = ({ keptPacks }: Awaited<ReturnType<typeof packStore>>) =>
  keptPacks().map((pack) => pack.title);

beforeEach(() => {
  entries = new Map();
  full = false;
  vi.stubGlobal("localStorage", {
    get length() {
      return entries.size;
    },
    key: (at: number) => [...entries.keys()][at],
    getItem: (key: string) => entries.get(key),
    removeItem: (key: string) => entries.delete(key),
    setItem(key: string, text: string) {
      if (full) throw new DOMException("", "QuotaExceededError");
      entries.set(key, text);
    },
  });
});

test("a pack outlives the page until it is deleted", async () => {
  const pack = newPack("Office");
  (await packStore()).keep(pack);
  expect((await packStore()).keptPacks()).toEqual([pack]);
  (await packStore()).forget(pack);
  expect((await packStore()).keptPacks()).toEqual([]);
});

test("an edit that does not fit is held for this page, and the stored pack is unharmed", async () => {
  const [page, pack] = [await packStore(), newPack("Office")];
  page.keep(pack);
  full = true;
  page.keep({ ...pack, title: "Office party" });
  expect([titles(page), page.isSafe(pack)]).toEqual([["Office party"], false]);
  expect(titles(await packStore())).toEqual(["Office"]);

  full = false;
  page.keep({ ...pack, title: "Office party" });
  expect([titles(await packStore()), page.isSafe(pack)]).toEqual([["Office party"], true]);
});

test("with no store at all, packs last as long as the page", async () => {
  vi.stubGlobal("localStorage", undefined);
  const [page, pack] = [await packStore(), newPack("Office")];
  page.keep(pack);
  expect([titles(page), page.isSafe(pack)]).toEqual([["Office"], false]);
});

test("damaged entries and those of a later release are passed over and left as they are", async () => {
  const later = JSON.stringify({ format: 2, pack: newPack("From the future") });
  entries.set("hunch.pack.later", later).set("hunch.pack.damaged", "{");
  const page = await packStore();
  page.keep(newPack("Office"));
  expect(titles(page)).toEqual(["Office"]);
  expect(entries.get("hunch.pack.later")).toBe(later);
});

test("a pack that a later release has taken over is neither overwritten nor deleted", async () => {
  const [page, pack] = [await packStore(), newPack("Office")];
  page.keep(pack);
  const later = JSON.stringify({ format: 2 });
  entries.set(`hunch.pack.${pack.id}`, later);
  page.keepTyping({ ...pack, title: "Office party" });
  expect([titles(page), page.isSafe(pack)]).toEqual([["Office party"], false]);
  page.forget(pack);
  expect([...entries.values()]).toEqual([later]);
});

test("typing outlives the page without the rows being written again", async () => {
  const [page, pack] = [await packStore(), newPack("Office", [nextRow([])])];
  page.keep(pack);
  const whole = entries.get(`hunch.pack.${pack.id}`);
  page.keepTyping({ ...pack, title: "Office party" });
  expect([...entries.values()].filter((text) => text.includes('"rows"'))).toEqual([whole]);
  expect(titles(await packStore())).toEqual(["Office party"]);

  page.keep({ ...pack, title: "Leaving do" });
  expect([titles(await packStore()), entries.size]).toEqual([["Leaving do"], 1]);
});
