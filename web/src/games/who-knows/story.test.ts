import { expect, it } from "vitest";
import { story, type WhoKnowsRecord } from "./story";

const right = (count: number) => ({ typed: "Oslo", count, correct: true });
const wrong = (count: number) => ({ typed: "Bergen", count, correct: false });
const asked = { text: "Where?", answer: "Oslo" };

const { totals, awards, rows } = story({
  scores: { Ana: 4, Ben: 5, Cy: 1, constructor: 0 },
  rounds: [
    {
      points: { Ana: 3, Ben: 1, Cy: 0 },
      questions: [
        {
          ...asked,
          boards: { Ana: right(2), Ben: wrong(1), Cy: null },
          bets: [
            { by: "Ana", on: "Ben", kind: "doesnt-know" },
            { by: "Cy", on: "Ana", kind: "doesnt-know" },
          ],
        },
      ],
    },
    {
      points: { Ana: 1, Ben: 4, Cy: 1, constructor: 0 },
      questions: [
        {
          ...asked,
          boards: { Ana: right(0), Ben: right(2), Cy: wrong(2), constructor: wrong(0) },
          bets: [{ by: "Ana", on: "Cy", kind: "knows" }],
        },
      ],
    },
  ],
} as WhoKnowsRecord);

it("adds up the rounds, with no total for a latecomer until they came", () => {
  expect(totals).toEqual<object[]>([
    { Ana: 3, Ben: 1, Cy: 0 },
    { Ana: 4, Ben: 5, Cy: 1, constructor: 0 },
  ]);
});

it("draws its awards from what happened", () => {
  expect(awards.map((award) => [award?.name, award?.winners, award?.count])).toEqual([
    ["reader", ["Ana"], 1],
    ["dark-horse", ["Ben"], 1],
    ["know-all", ["Ana"], 2],
    ["underestimated", ["Ana"], 1],
    ["counter", ["Ben"], 2],
  ]);
});

it("has a row for every board, even one that the table went on without", () => {
  expect(rows).toHaveLength(1 + 3 + 4);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(rows[1]).toEqual([1, "Where?", "Oslo", "Ana", "Oslo", true, 2, "Ben", "doesnt-know", 3]);
  expect(rows[3]).toEqual([1, "Where?", "Oslo", "Cy", null, null, null, "Ana", "doesnt-know", 0]);
});
