import { DokuzTasError, quote } from '../rules/error.ts';
import { LAYOUTS, type Layout, layoutOf, placedOn } from '../rules/layout.ts';
import { setOf } from '../rules/points.ts';
import { stoneAt } from '../rules/position.ts';
import type { Point, Position } from '../rules/vocabulary.ts';

const LETTERS = { white: 'W', black: 'B' } as const;

function makeGroups({ groups }: Layout, letterOf: (point: Point) => string): string {
  return groups.map((group) => group.map(letterOf).join('')).join('/');
}

/** Reads `WW..B.../.B..W.../..B...B. w 0 0` or `W../.B./... w 2 2`, with or without a fifth field. `Game.begin` checks the stones. */
export function parsePosition(text: string): Position {
  const fields = String(text).trim().split(/\s+/);
  if (fields.length !== 4 && fields.length !== 5) {
    throw badPosition(`a position has 4 or 5 fields, but ${quote(text)} has ${fields.length}`);
  }
  const [squares, side, whiteHand, blackHand, quietTurns = '0'] = fields;
  const shape = squares.replace(/[WB]/gi, '.');
  const layout = LAYOUTS.find((known) => makeGroups(known, () => '.') === shape);
  if (!layout) {
    throw badPosition(
      `the board is three groups of eight of W, B and . joined by /, or in Üç Taş of three, not ${quote(squares)}`,
    );
  }
  if (!/^[wb]$/i.test(side)) throw badPosition(`the side to move is w or b, not ${quote(side)}`);
  const letters = squares.toUpperCase().replaceAll('/', '');
  const marked = (letter: string) => setOf(...layout.points.filter((_, index) => letters[index] === letter));
  return placedOn(layout, {
    stones: { white: marked(LETTERS.white), black: marked(LETTERS.black) },
    hand: { white: parseCount(whiteHand, "White's hand"), black: parseCount(blackHand, "Black's hand") },
    mover: side.toLowerCase() === 'w' ? 'white' : 'black',
    quietTurns: parseCount(quietTurns, 'the count of turns without a capture'),
  });
}

/** Four fields; `withCount` adds the turns without a capture, unless there are none. */
export function makePosition(
  position: Position,
  { withCount = false }: { withCount?: boolean } = {},
): string {
  const squares = makeGroups(layoutOf(position), (point) => {
    const side = stoneAt(position, point);
    return side ? LETTERS[side] : '.';
  });
  const bare = `${squares} ${position.mover[0]} ${position.hand.white} ${position.hand.black}`;
  return withCount && position.quietTurns > 0 ? `${bare} ${position.quietTurns}` : bare;
}

function parseCount(field: string, meaning: string): number {
  if (!/^\d{1,9}$/.test(field)) throw badPosition(`${meaning} is a whole number, not ${quote(field)}`);
  return Number(field);
}

function badPosition(message: string): DokuzTasError<'bad-position-text'> {
  return new DokuzTasError('bad-position-text', message);
}
