import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { gameOf } from '../testing/games.ts';
import { drawBoard } from './text-board.ts';

const { rules, position, lastTurn } = gameOf('a7 f4 d3 g1', { variant: 'twelve' });

test('the board shows its lines, the stones, the last turn and the hands', () => {
  expect(`\n${drawBoard(rules, position, lastTurn)}`).toBe(`
7  W ──────────·───────────·
   │ \\         │         / │
6  │   ·───────·───────·   │
   │   │ \\     │     / │   │
5  │   │   ·───·───·   │   │
   │   │   │       │   │   │
4  ·───·───·       ·── B ──·
   │   │   │       │   │   │
3  │   │   ·── W ──·   │   │
   │   │ /     │     \\ │   │
2  │   ·───────·───────·   │
   │ /         │         \\ │
1  ·───────────·──────────(B)
   a   b   c   d   e   f   g
In hand: White 10, Black 10`);
});

test('colour changes no letter', () => {
  const coloured = drawBoard(rules, position, lastTurn, true);
  expect(coloured).toContain('\x1b[');
  expect(stripVTControlCharacters(coloured)).toBe(drawBoard(rules, position, lastTurn));
});
