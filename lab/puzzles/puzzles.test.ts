import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePosition } from '../../src/notation/position.ts';
import { parseTurn } from '../../src/notation/turn.ts';
import { Game } from '../../src/rules/game.ts';
import { phaseOf, positionAfter } from '../../src/rules/position.ts';
import { blockedBy, closedBy, forkBy, reopenedBy, shutInBy, threatsOf } from '../../src/rules/tactics.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';
import { ENDGAMES, parseDrills } from '../../src/web/drills/drill.ts';
import { dailyPuzzle, exerciseOf, PUZZLES, puzzlesOf } from '../../src/web/puzzles/collection.ts';
import { continuations, GRADES, mapPuzzle, THEMES } from '../../src/web/puzzles/puzzle.ts';
import { themeOf } from './themes.ts';

const startOf = (puzzle) => exerciseOf(puzzle).start;

test('there are enough different puzzles, of every kind', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(300);
  expect(puzzlesOf('beginner').length).toBeGreaterThanOrEqual(100);
  for (const theme of THEMES) expect(puzzlesOf(theme).length, theme).toBeGreaterThanOrEqual(10);
  const grades = PUZZLES.map(({ grade }) => GRADES.indexOf(grade));
  expect(grades).toEqual(grades.toSorted());
  const kinds = PUZZLES.map(
    (puzzle) => `${puzzle.goal} ${phaseOf(STANDARD_RULES, startOf(puzzle).position)}`,
  );
  expect(new Set(kinds).size).toBe(6);
});

test('however it is turned, a puzzle has its theme, and legal lines that end on a choice', () => {
  PUZZLES.forEach((original, index) => {
    const puzzle = mapPuzzle(index % 16, original);
    expect(themeOf(startOf(puzzle).position, continuations(puzzle, [])), puzzle.id).toBe(puzzle.theme);
    for (const line of puzzle.lines) {
      const { previous } = line.reduce((game, turn) => game.play(turn), startOf(puzzle));
      expect(line.length % 2).toBe(1);
      expect(continuations(puzzle, line.slice(0, -1)).length).toBeLessThan(previous.legalTurns().length);
    }
  });
});

test('every solving turn does what its theme says, by the definitions that the coach uses', () => {
  const threatens = (rules, position, turn) =>
    threatsOf(rules, positionAfter(position, turn), position.mover) & ~threatsOf(rules, position);
  const quiet = (...move) => !closedBy(...move) && !threatens(...move);
  const meanings = {
    mill: closedBy,
    capture: closedBy,
    block: blockedBy,
    fork: forkBy,
    reopen: reopenedBy,
    shut: shutInBy,
    threat: threatens,
    quiet,
  };
  for (const puzzle of PUZZLES) {
    for (const turn of continuations(puzzle, [])) {
      expect(meanings[puzzle.theme](STANDARD_RULES, startOf(puzzle).position, turn), puzzle.id).toBeTruthy();
    }
  }
});

test.each([
  ['mill', 'WW....../B......./....B... w 7 7', 'g7xb6 g7xe3'],
  ['capture', 'WW....../B......./....B... w 7 7', 'g7xb6'],
  ['block', 'BB....../.....W../W....... w 7 7', 'g7'],
  ['fork', 'W...W.../......../B...B... w 7 7', 'g7 a1'],
  ['threat', 'W...W.../......../B...B... w 7 7', 'd7'],
  ['quiet', 'W...W.../......../B...B... w 7 7', 'd6'],
  ['reopen', 'WWW...../......W./B.B.B.B. w 0 0', 'd7-d6'],
  ['shut', 'BBWWB.WB/.W...W.W/........ w 0 0', 'd2-d1'],
  [null, 'W...W.../......../B...B... w 7 7', 'g7 d6'],
])('the theme is %s in %s solved by %s', (theme, position, turns) => {
  expect(themeOf(parsePosition(position), turns.split(' ').map(parseTurn))).toBe(theme);
});

test('no daily puzzle returns within three months', () => {
  const days = Array.from({ length: 92 }, (_, day) => new Date(Date.UTC(2027, 0, day)).toISOString());
  expect(new Set(days.map((day) => dailyPuzzle(day.slice(0, 10)).id)).size).toBe(92);
});

test('every endgame has six different starts, with White to move', () => {
  const drills = parseDrills(readFileSync('src/web/drills/starts.txt', 'utf8'));
  expect(drills.map(({ endgame }) => endgame)).toEqual(ENDGAMES.flatMap((endgame) => Array(6).fill(endgame)));
  expect(new Set(drills.map(({ id }) => id)).size).toBe(drills.length);
  for (const { start } of drills)
    expect([start.mover, Game.begin({}, start).outcome]).toEqual(['white', null]);
});
