import { useMemo } from 'preact/hooks';
import type { Line } from '../../rules/board.ts';
import { POINTS, type Point } from '../../rules/vocabulary.ts';
import { centreOf, SIZE, VIEW_BOX } from './geometry.ts';
import type { Marks } from './marks.ts';

const LABEL_INSET = 21;

/** Long, slightly wavy strokes at uneven distances. */
const GRAIN = Array.from({ length: 46 }, (_, index) => {
  const y = Math.round(index * 17 + 7 * Math.sin(index * 2.3));
  const sway = Math.round(13 * Math.sin(index * 0.31) + 4 * Math.sin(index * 1.7));
  return `M0 ${y}q190 ${sway} 380 ${Math.round(sway / 3)}t380 ${-sway}`;
});

const FINE_GRAIN = GRAIN.join('');
const BROAD_GRAIN = GRAIN.filter((_, index) => index % 7 === 2 || index % 5 === 0).join('');

/** One point of each column, and one of each row. */
const FILES: readonly Point[] = ['a4', 'b4', 'c4', 'd1', 'e4', 'f4', 'g4'];
const RANKS: readonly Point[] = ['d7', 'd6', 'd5', 'a4', 'd3', 'd2', 'd1'];

interface DrawingProps {
  lines: readonly Line[];
  marks: Marks;
  turned: boolean;
}

/** The wood, its lines and its coordinates, and the marks that lie under the stones. */
export function Drawing({ lines, marks: { last, mills }, turned }: DrawingProps) {
  function stroke(from: Point, to: Point): string {
    const [start, end] = [centreOf(from, turned), centreOf(to, turned)];
    return `M${start.cx} ${start.cy}L${end.cx} ${end.cy}`;
  }
  const pathOf = (some: readonly Line[]) => some.map(([first, , end]) => stroke(first, end)).join('');
  const markings = useMemo(() => {
    const grooves = pathOf(lines);
    const hollows = POINTS.map((point) => stroke(point, point)).join('');
    return (
      <>
        {['groove-light', 'groove'].map((layer) => (
          <g key={layer} class={layer}>
            <path class="lines" d={grooves} />
            <path class="hollows" d={hollows} />
          </g>
        ))}
        <g class="coordinates">
          {FILES.map((point) => (
            <text key={point} x={centreOf(point, turned).cx} y={SIZE - LABEL_INSET}>
              {point[0]}
            </text>
          ))}
          {RANKS.map((point) => (
            <text key={point[1]} x={LABEL_INSET} y={centreOf(point, turned).cy}>
              {point[1]}
            </text>
          ))}
        </g>
      </>
    );
  }, [lines, turned]);
  return (
    <svg class="drawing" viewBox={VIEW_BOX} aria-hidden="true">
      {/* The grain is faint and long, so the prerendered board does without it. */}
      {!import.meta.env.SSR && <path class="grain" d={FINE_GRAIN} />}
      {!import.meta.env.SSR && <path class="grain broad" d={BROAD_GRAIN} />}
      {last?.from && <path class="trail" d={stroke(last.from, last.to)} />}
      {last?.from && <circle class="origin" r="27" {...centreOf(last.from, turned)} />}
      {markings}
      {mills.length > 0 && <path key={pathOf(mills)} class="mill" d={pathOf(mills)} />}
    </svg>
  );
}
