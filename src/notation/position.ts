import { DokuzTasError, quote } from '../rules/error.ts';
import { setOf } from '../rules/points.ts';
import { stoneAt } from '../rules/position.ts';
import { POINTS, type Position } from '../rules/vocabulary.ts';

const LETTERS = { white: 'W', black: 'B' } as const;
const SQUARES = /^[WB.]{8}\/[WB.]{8}\/[WB.]{8}$/;

/** Reads `WW..B.../.B..W.../..B...B. w 0 0`, with or without a fifth field. `Game.begin` checks the stones. */
export function parsePosition(text: string): Position {
  const fields = String(text).trim().split(/\s+/);
  if (fields.length !== 4 && fields.length !== 5) {
    throw badPosition(`a position has 4 or 5 fields, but ${quote(text)} has ${fields.length}`);
  }
  const [squares, side, whiteHand, blackHand, quietTurns = '0'] = fields;
  if (!SQUARES.test(squares.toUpperCase())) {
    throw badPosition(`the board is three groups of eight of W, B and . joined by /, not ${quote(squares)}`);
  }
  if (!/^[wb]$/i.test(side)) throw badPosition(`the side to move is w or b, not ${quote(side)}`);
  const letters = squares.toUpperCase().replaceAll('/', '');
  const marked = (letter: string) => setOf(...POINTS.filter((_, index) => letters[index] === letter));
  return {
    stones: { white: marked(LETTERS.white), black: marked(LETTERS.black) },
    hand: { white: parseCount(whiteHand, "White's hand"), black: parseCount(blackHand, "Black's hand") },
    mover: side.toLowerCase() === 'w' ? 'white' : 'black',
    quietTurns: parseCount(quietTurns, 'the count of turns without a capture'),
  };
}

/** Four fields; `withCount` adds the turns without a capture, unless there are none. */
export function makePosition(
  position: Position,
  { withCount = false }: { withCount?: boolean } = {},
): string {
  const letters = POINTS.map((point) => {
    const side = stoneAt(position, point);
    return side ? LETTERS[side] : '.';
  }).join('');
  const squares = [0, 8, 16].map((first) => letters.slice(first, first + 8)).join('/');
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
