import { expect, it } from "vitest";
import type { Cell } from "../games/story";
import { csv } from "./csv";

const line = (...cells: Cell[]) => csv([cells]).slice(1, -2);

it("starts with a byte order mark, and ends every row", () => {
  expect(csv([["Zoë"], ["李"]])).toBe('\ufeff"Zoë"\r\n"李"\r\n');
});

it("keeps commas, quotes and line breaks inside their cell", () => {
  expect(line('a, "b"\nc', "d")).toBe('"a, ""b""\nc","d"');
});

it.each(["=1+1", "+44", "-2+3", "@home", " =1", "＝1"])("makes %j text", (typed) => {
  expect(line(typed)).toBe(`"'${typed}"`);
});

it.each([
  ["a;=HYPERLINK(A1)", "a;'=HYPERLINK(A1)"],
  ["=1; +2;＠b", "'=1;' +2;'＠b"],
  ['a;"=1', `a;'""=1`],
  ["\t=1", "'\t'=1"],
  ["a\n-1", "a\n'-1"],
  ["a; b-c", "a; b-c"],
])("leaves no formula in %j, wherever a spreadsheet splits it", (typed, written) => {
  expect(line(typed)).toBe(`"${written}"`);
});

it("leaves numbers as numbers, negative and exact", () => {
  const exact = { decimal: "-999999999999999999.5" };
  expect(line(-3, exact, 0, false, null)).toBe("-3,-999999999999999999.5,0,false,");
});
