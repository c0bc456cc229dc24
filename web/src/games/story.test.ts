import { expect, it } from "vitest";
import { award, darkHorse, totalOf } from "./story";

const NAMES = ["Ana", "Ben", "Cy"];
const totals = (Ana: number, Ben: number, Cy: number) => ({ Ana, Ben, Cy });
const winners = (...counts: number[]) =>
  award("reader", "🔮", NAMES, (name) => counts[NAMES.indexOf(name)] ?? 0)?.winners;

it("gives an award to one or two, but not to three, and not for nothing", () => {
  expect(winners(1, 3, 2)).toEqual(["Ben"]);
  expect(winners(3, 1, 3)).toEqual(["Ana", "Cy"]);
  expect(winners(2, 2, 2)).toBeUndefined();
  expect(award("reader", "🔮", ["Ana"], () => 0)).toBeNull();
});

it("finds the dark horse by the climb from their lowest place to their last", () => {
  const rounds = [totals(3, 2, 5), totals(9, 7, 6), totals(10, 9, 12)];
  expect(darkHorse(NAMES, rounds)).toMatchObject({ winners: ["Cy"], count: 2 });
});

it("finds no dark horse if nobody overtook anybody", () => {
  expect(darkHorse(NAMES, [totals(3, 2, 1), totals(6, 4, 2)])).toBeNull();
  expect(darkHorse(NAMES, [])).toBeNull();
});

it("finds no dark horse in someone who came late, and so started at nothing", () => {
  const rounds = [{ Ana: 5, Ben: 4 }, totals(8, 7, 6), totals(11, 10, 12)];
  expect(darkHorse(NAMES, rounds)).toBeNull();
});

it("does not take a player's name for a property of every object", () => {
  expect(totalOf({ Ana: 3 }, "constructor")).toBe(0);
});
