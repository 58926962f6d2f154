import { gridOf, has } from '../../../rules/points.ts';
import { boardOf } from '../../../rules/variants.ts';
import { type Point, type Position, type Rules, SIDES, type Side } from '../../../rules/vocabulary.ts';

interface InkDiagramProps {
  rules: Rules;
  /** Without them the board is blank. */
  stones?: Position['stones'];
  label: string;
}

const WIDTH = 60;
const STONE_RADIUS = 3.9;

/** A board in ink alone: nothing in it is a background, which a printer may leave out. */
export function InkDiagram({ rules, stones, label }: InkDiagramProps) {
  const { lines, points, size } = boardOf(rules);
  const step = WIDTH / (size - 1);
  function centre(point: Point) {
    const { column, row } = gridOf(point, size);
    return { cx: column * step, cy: row * step };
  }
  const place = (point: Point) => Object.values(centre(point)).join(' ');
  const files = new Map(points.map((point) => [point[0], centre(point).cx]));
  const ranks = new Map(points.map((point) => [point[1], centre(point).cy]));
  return (
    <svg class={stones ? 'ink' : 'ink blank'} viewBox="-9 -5 74 74" role="img" aria-label={label}>
      <path d={lines.map(([first, , last]) => `M${place(first)}L${place(last)}`).join('')} />
      {points.map((point) => {
        const side = stones && SIDES.find((owner) => has(stones[owner], point));
        return <circle key={point} class={side} r={side ? STONE_RADIUS : 1} {...centre(point)} />;
      })}
      {Array.from(files, ([file, x]) => (
        <text key={file} x={x} y={WIDTH + 7.8}>
          {file}
        </text>
      ))}
      {Array.from(ranks, ([rank, y]) => (
        <text key={rank} x={-6.8} y={y + 1.2}>
          {rank}
        </text>
      ))}
    </svg>
  );
}

export function InkStone({ side }: { side: Side }) {
  return (
    <svg class="ink ink-stone" viewBox="-4.2 -4.2 8.4 8.4" aria-hidden="true">
      <circle class={side} r={STONE_RADIUS} />
    </svg>
  );
}
