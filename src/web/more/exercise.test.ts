import { expect, test } from 'vitest';
import { makeTurn } from '../../notation/turn.ts';
import { tap } from '../play/flow.ts';
import { exerciseOf } from '../puzzles/collection.ts';
import { parsePuzzles } from '../puzzles/puzzle.ts';
import { acted, begin, hinted, pointingScene, revealed, settled } from './exercise.ts';

const [FORK] = parsePuzzles(
  'club\tfork\twin\tW...W.../......../B....... b 7 8\te3\tg7 d7 g4xd7, g7 d7 g4xc5, a1',
);

const fresh = () => begin(exerciseOf(FORK));
const tapped = (attempt, points) =>
  points.split(' ').reduce((now, point) => acted(now, (flow) => tap(flow, point)), attempt);
const turnsOf = ({ flow }) => flow.match.game.turns.slice(1).map(makeTurn).join(' ');
const answered = () => settled(tapped(fresh(), 'g7'));

test('every line solves it, and the opponent answers in between', () => {
  expect(tapped(fresh(), 'a1').stage).toBe('solved');
  expect(tapped(fresh(), 'g7').stage).toBe('right');
  expect(turnsOf(answered())).toBe('g7 d7');
  for (const take of ['d7', 'c5'])
    expect(tapped(answered(), `g4 ${take}`)).toMatchObject({ stage: 'solved', revealed: false });
});

test('a wrong turn is shown and taken back, at once if the player taps on', () => {
  const wrong = tapped(fresh(), 'd6');
  expect([wrong.stage, wrong.miss, turnsOf(wrong), turnsOf(settled(wrong))]).toEqual([
    'wrong',
    'move',
    'd6',
    '',
  ]);
  expect(turnsOf(tapped(wrong, 'a1'))).toBe('a1');
  expect(tapped(answered(), 'g4 e3').miss).toBe('capture');
});

test('taps change nothing while the opponent answers, or once it is solved', () => {
  expect(turnsOf(tapped(fresh(), 'g7 d6'))).toBe('g7');
  expect(turnsOf(tapped(fresh(), 'a1 d6'))).toBe('a1');
});

test('a hint points at the next tap of every right turn', () => {
  expect(pointingScene(hinted(fresh())).points).toEqual(['g7', 'a1']);
  expect(pointingScene(hinted(tapped(answered(), 'g4'))).points).toEqual(['d7', 'c5']);
});

test('a solution that was shown is not the player’s', () => {
  expect(tapped(settled(revealed(fresh())), 'g4 d7')).toMatchObject({ stage: 'solved', revealed: true });
});
