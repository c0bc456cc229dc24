import { type Finisher, type Totals, totalOf } from "../games/story";
import { shortened, t } from "../text/later";
import { colourOf } from "../ui/Avatar";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM, LABEL] = [320, 170, 26, 112, 12, 20, 17];
const LABELS_AT = WIDTH - RIGHT + 14;

export function Chart({ finishers, totals }: { finishers: Finisher[]; totals: Totals[] }) {
  const steps = [{}, ...totals];
  const series = (name: string) => steps.map((after) => totalOf(after, name));
  const top = Math.max(1, ...finishers.flatMap(({ name }) => series(name)));
  const x = (step: number) => LEFT + (step * (WIDTH - LEFT - RIGHT)) / totals.length;
  const y = (points: number) => HEIGHT - BOTTOM - (points * (HEIGHT - TOP - BOTTOM)) / top;
  const ends = spread(finishers.map(({ points }) => y(points)));
  const told = finishers.map(({ name }) => `${name}: ${series(name).slice(1).join(", ")}`);
  const every = Math.ceil(totals.length / 10);

  return (
    <section class="chart">
      <h2 class="label">{t("end.chart")}</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={told.join(". ")}>
        {[...new Set([0, Math.round(top / 2), top])].map((points) => (
          <g key={points}>
            <line x1={LEFT} x2={x(totals.length)} y1={y(points)} y2={y(points)} />
            <text x={LEFT - 5} y={y(points) + 3} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        {totals.map((_, at) => (
          <text key={at} x={x(at + 1)} y={HEIGHT - 4} text-anchor="middle">
            {(at + 1) % every ? "" : at + 1}
          </text>
        ))}
        {finishers.map(({ id, name, colour, animal }, at) => (
          <g key={id} style={colourOf(colour)}>
            <polyline
              points={series(name)
                .map((points, step) => `${x(step)},${y(points)}`)
                .join(" ")}
            />
            <path
              d={`M${x(totals.length)} ${y(series(name).at(-1) ?? 0)}L${LABELS_AT} ${ends[at]}`}
            />
            <text class="animal" x={LABELS_AT} y={(ends[at] ?? 0) + 5}>
              {animal}
            </text>
            <text class="name" x={LABELS_AT + 20} y={(ends[at] ?? 0) + 4}>
              {shortened(name, 12)}
            </text>
          </g>
        ))}
      </svg>
    </section>
  );
}

/** Moves labels apart, so that level scores do not hide one another. They come top first. */
function spread(heights: number[]): number[] {
  let last = -Infinity;
  return heights.map((height, at) => {
    const lowest = HEIGHT - 8 - (heights.length - 1 - at) * LABEL;
    last = Math.min(Math.max(height, last + LABEL), lowest);
    return last;
  });
}
