import type { Line } from '../../rules/board.ts';
import { gridOf } from '../../rules/points.ts';
import { POINTS, type Point } from '../../rules/vocabulary.ts';
import type { Marks } from './marks.ts';

// board.css lays the points over the drawing with the same proportions.
const STEP = 100;
const MARGIN = 80;
const SIZE = 6 * STEP + 2 * MARGIN;
const LABEL_INSET = 21;

export const VIEW_BOX = `0 0 ${SIZE} ${SIZE}`;

export function centreOf(point: Point): { cx: number; cy: number } {
  const { column, row } = gridOf(point);
  return { cx: MARGIN + column * STEP, cy: MARGIN + row * STEP };
}

function stroke(from: Point, to: Point): string {
  const [start, end] = [centreOf(from), centreOf(to)];
  return `M${start.cx} ${start.cy}L${end.cx} ${end.cy}`;
}

function pathOf(lines: readonly Line[]): string {
  return lines.map(([first, , last]) => stroke(first, last)).join('');
}

const HOLLOWS = POINTS.map((point) => stroke(point, point)).join('');

/** Long, slightly wavy strokes at uneven distances. */
const GRAIN = Array.from({ length: 46 }, (_, index) => {
  const y = Math.round(index * 17 + 7 * Math.sin(index * 2.3));
  const sway = Math.round(13 * Math.sin(index * 0.31) + 4 * Math.sin(index * 1.7));
  return `M0 ${y}q190 ${sway} 380 ${Math.round(sway / 3)}t380 ${-sway}`;
});

/** The wood, its lines and its coordinates, and the marks that lie under the stones. */
export function Drawing({ lines, marks }: { lines: readonly Line[]; marks: Marks }) {
  const { last, mills } = marks;
  const grooves = pathOf(lines);
  return (
    <svg class="drawing" viewBox={VIEW_BOX} aria-hidden="true">
      <path class="grain" d={GRAIN.join('')} />
      <path class="grain broad" d={GRAIN.filter((_, index) => index % 7 === 2 || index % 5 === 0).join('')} />
      {last?.from && <path class="trail" d={stroke(last.from, last.to)} />}
      {last?.from && <circle class="origin" r="27" {...centreOf(last.from)} />}
      <g class="groove-light">
        <path class="lines" d={grooves} />
        <path class="hollows" d={HOLLOWS} />
      </g>
      <g class="groove">
        <path class="lines" d={grooves} />
        <path class="hollows" d={HOLLOWS} />
      </g>
      <g class="coordinates">
        {[...'abcdefg'].map((file, index) => (
          <text key={file} x={MARGIN + index * STEP} y={SIZE - LABEL_INSET}>
            {file}
          </text>
        ))}
        {[...'7654321'].map((rank, index) => (
          <text key={rank} x={LABEL_INSET} y={MARGIN + index * STEP}>
            {rank}
          </text>
        ))}
      </g>
      {mills.length > 0 && <path key={pathOf(mills)} class="mill" d={pathOf(mills)} />}
    </svg>
  );
}
