import type { Verdict } from '../../coach/estimate.ts';
import { POINTS, type Point, type Turn } from '../../rules/vocabulary.ts';
import type { Annotations } from '../board/board.tsx';
import { centreOf, VIEW_BOX } from '../board/drawing.tsx';
import { addStyles } from '../more/styles.ts';
import css from './annotate.css?inline';
import type { CoachTexts } from './texts/shape.ts';

addStyles(css);

export const VERDICT_SIGNS: Readonly<Record<Verdict, string>> = { win: '+', draw: '=', loss: '−' };

/** What the coach shows on the board. */
export interface Pointers {
  /** The points that a reason speaks of. */
  readonly meant?: readonly Point[];
  readonly arrow?: Turn;
  /** Whether these show a danger rather than advice. */
  readonly warns?: boolean;
  readonly verdicts?: ReadonlyMap<Point, Verdict>;
}

export function annotate(texts: CoachTexts, { meant = [], arrow, warns, verdicts }: Pointers): Annotations {
  const noteOf = (point: Point) => {
    const verdict = verdicts?.get(point);
    const ends = (['from', 'to', 'take'] as const).filter((end) => arrow?.[end] === point);
    return [
      meant.includes(point) && texts.board.meant,
      ...ends.map((end) => texts.board[end]),
      verdict && texts.verdicts[verdict],
    ];
  };
  return {
    notes: new Map(POINTS.map((point) => [point, noteOf(point).filter(Boolean).join(', ')])),
    drawing: (
      <svg class={warns ? 'pointers warns' : 'pointers'} viewBox={VIEW_BOX} aria-hidden="true">
        {meant.map((point) => (
          <g key={point} class="meant">
            <circle class="halo" r="45" {...centreOf(point)} />
            <circle r="45" {...centreOf(point)} />
          </g>
        ))}
        {arrow && <Arrow turn={arrow} />}
        {Array.from(verdicts ?? [], ([point, verdict]) => {
          const { cx, cy } = centreOf(point);
          return (
            <g key={point} class={`badge ${verdict}`} transform={`translate(${cx + 26} ${cy - 26})`}>
              <circle r="17" />
              <text>{VERDICT_SIGNS[verdict]}</text>
            </g>
          );
        })}
      </svg>
    ),
  };
}

const HEAD = { length: 38, width: 26 };
const SHAFT_WIDTH = 9;

/** A placement comes in at a slant, so that it is not taken for a slide along a line. */
function Arrow({ turn: { from, to, take } }: { turn: Turn }) {
  const end = centreOf(to);
  const start = from ? centreOf(from) : { cx: end.cx + 52, cy: end.cy - 66 };
  const [x, y] = [end.cx - start.cx, end.cy - start.cy];
  const tip = Math.hypot(x, y) - 6;
  const neck = tip - HEAD.length;
  const outline = `M14 ${-SHAFT_WIDTH}H${neck}V${-HEAD.width}L${tip} 0 ${neck} ${HEAD.width}V${SHAFT_WIDTH}H14z`;
  const prey = take && centreOf(take);
  const cross = prey && `M${prey.cx - 19} ${prey.cy - 19}l38 38m0-38-38 38`;
  return (
    <g class="arrow">
      <path
        class="shaft"
        d={outline}
        transform={`translate(${start.cx} ${start.cy}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
      />
      {cross && <path class="cross halo" d={cross} />}
      {cross && <path class="cross" d={cross} />}
    </g>
  );
}
