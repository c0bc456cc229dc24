import type { BallparkHead, BallparkRound } from "../../protocol.generated";
import { award, type Cell, darkHorse, type Story, totalOf } from "../story";

type BallparkRecord = Pick<BallparkHead, "scores"> & { questions: BallparkRound[] };

const COLUMNS =
  "number question answer side guess slot winning_slot bet_1 stake_1 bet_2 stake_2 total".split(
    " ",
  );

export function story({ scores, questions }: BallparkRecord): Story {
  const names = Object.keys(scores);
  const totals = questions.map((question) => question.banks);
  const bets = questions.flatMap((question) => question.bets);

  const bestGuesses = (name: string) => questions.filter((q) => q.best.includes(name)).length;
  const biggestStake = (name: string) =>
    Math.max(0, ...bets.map((bet) => (bet.by === name ? bet.stake : 0)));
  const biggestHaul = (name: string) =>
    Math.max(0, ...questions.map((q) => totalOf(q.gains, name)));

  return {
    totals,
    awards: [
      award("guesser", "🎯", names, bestGuesses),
      award("bold", "🎲", names, biggestStake),
      darkHorse(names, totals),
      award("haul", "💰", names, biggestHaul),
    ],
    rows: [COLUMNS, ...questions.flatMap(rows)],
  };
}

function rows(question: BallparkRound, at: number): Cell[][] {
  const guesses = new Map(Object.entries(question.guesses));
  return Object.entries(question.banks).map(([name, total]) => {
    const guess = guesses.get(name);
    const guessed = guess ? [{ decimal: guess }, question.slots[name] ?? null] : [null, null];
    const own = question.bets.filter((bet) => bet.by === name);
    const bets = [0, 1].flatMap((chip) => [own[chip]?.slot ?? null, own[chip]?.stake ?? null]);
    const asked = [at + 1, question.text, { decimal: question.answer }];
    return [...asked, name, ...guessed, question.winning_slot, ...bets, total];
  });
}
