import { award, type Cell, darkHorse, type Story, type Totals, totalOf } from "../story";

interface RecordedQuestion {
  text: string;
  answer: string;
  boards: Record<string, { typed: string; count: number; correct: boolean } | null>;
  bets: { by: string; on: string; kind: "knows" | "doesnt-know" }[];
}

export interface WhoKnowsRecord {
  scores: Totals;
  rounds: { questions: RecordedQuestion[]; points: Totals }[];
}

export function betsOf({ rounds }: WhoKnowsRecord) {
  return rounds
    .flatMap((round) => round.questions)
    .flatMap(({ bets, boards }) =>
      bets.map((bet) => ({ ...bet, won: !!boards[bet.on]?.correct === (bet.kind === "knows") })),
    );
}

export function story(record: WhoKnowsRecord): Story {
  const names = Object.keys(record.scores);
  const questions = record.rounds.flatMap((round) => round.questions);
  const bets = betsOf(record);
  const totals = record.rounds.map((_, at) => {
    const soFar = record.rounds.slice(0, at + 1);
    const total = (name: string) =>
      soFar.reduce((sum, { points }) => sum + totalOf(points, name), 0);
    const dealtIn = names.filter((name) => soFar.some(({ points }) => Object.hasOwn(points, name)));
    return Object.fromEntries(dealtIn.map((name) => [name, total(name)]));
  });
  const right = ({ boards }: RecordedQuestion) =>
    Object.values(boards).filter((b) => b?.correct).length;

  const readings = (name: string) => bets.filter((bet) => bet.by === name && bet.won).length;
  const answers = (name: string) => questions.filter((q) => q.boards[name]?.correct).length;
  const counts = (name: string) =>
    questions.filter((q) => q.boards[name]?.count === right(q)).length;
  const doubters = (name: string) =>
    bets.filter((bet) => bet.on === name && bet.kind === "doesnt-know" && !bet.won).length;

  return {
    totals,
    awards: [
      award("reader", "🔮", names, readings),
      darkHorse(names, totals),
      award("know-all", "📚", names, answers),
      award("underestimated", "😎", names, doubters),
      award("counter", "🧮", names, counts),
    ],
    rows: [COLUMNS, ...rows(record)],
  };
}

const COLUMNS = "round question answer player typed correct count bet_on bet round_points".split(
  " ",
);

function rows({ rounds }: WhoKnowsRecord): Cell[][] {
  return rounds.flatMap(({ questions, points }, at) =>
    questions.flatMap(({ text, answer, boards, bets }) =>
      Object.entries(boards).map(([name, board]) => {
        const bet = bets.find((bet) => bet.by === name);
        const wrote = board ? [board.typed, board.correct, board.count] : [null, null, null];
        const placed = bet ? [bet.on, bet.kind] : [null, null];
        return [at + 1, text, answer, name, ...wrote, ...placed, totalOf(points, name)];
      }),
    ),
  );
}
