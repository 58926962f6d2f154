import { expect, test } from 'vitest';
import { parsePosition } from '../../notation/position.ts';
import { makeTurn } from '../../notation/turn.ts';
import { Game } from '../../rules/game.ts';
import { setOf } from '../../rules/points.ts';
import { pick, seededRandom, shuffled } from '../../rules/random.ts';
import { POINTS } from '../../rules/vocabulary.ts';
import { runCli } from '../../testing/cli.ts';
import { readTable } from '../../testing/tables.ts';
import { scalarKernel } from '../network/scalar.ts';
import { parseWeightText } from '../network/weight-text.ts';
import { WEIGHT_TEXT } from '../network/weights.ts';
import { CODED_TEXT } from './coded-values.ts';
import { explore } from './explore.ts';
import { loadShippedValues, ShippedValues } from './shipped.ts';
import { valueTurns } from './values.ts';

// This fails unless the values were coded with the present weights.
const values = await loadShippedValues();

function randomEnding(random, own, enemy) {
  const points = shuffled(random, POINTS);
  const stones = { white: setOf(...points.slice(0, own)), black: setOf(...points.slice(own, own + enemy)) };
  return { stones, hand: { white: 0, black: 0 }, mover: 'white', quietTurns: 0 };
}

test('they take less than 2 MB', () => {
  expect(CODED_TEXT.length).toBeLessThan(2_000_000);
});

test('every covered turn in a quarter of the test positions has its known value', () => {
  const compared = readTable('positions.tsv')
    .filter((_, index) => index % 4 === 0)
    .flatMap((row) => {
      const known = new Map(row.values.split(' ').map((pair) => pair.split('=')));
      return valueTurns(values, Game.begin({}, parsePosition(row.position)))
        .filter(({ value }) => value)
        .map(({ turn, value }) => 'LDW'[value.verdict + 1] === known.get(makeTurn(turn))[0]);
    });
  expect(compared.length).toBeGreaterThan(2000);
  expect(compared).not.toContain(false);
});

test('the first nine placements are covered, captures included, and the tenth is not', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 100; round++) {
    let game = Game.begin();
    for (; game.turnCount <= 9; game = game.play(pick(random, game.legalTurns().slice(0, 8)))) {
      const best = Math.max(...valueTurns(values, game).map(({ value }) => value?.verdict ?? 2));
      if (game.turnCount < 9) expect(values.valueOf(game.position)).toEqual({ verdict: best });
      else expect(values.valueOf(game.position)).not.toBeNull();
    }
    expect(values.valueOf(game.position)).toBeNull();
  }
});

test('the endings are covered with either side to move, and the scalar kernel reads them alike', () => {
  const scalar = new ShippedValues(CODED_TEXT, scalarKernel(parseWeightText(WEIGHT_TEXT)));
  const random = seededRandom(1);
  const covered = [];
  for (let own = 3; own <= 9; own++) {
    for (let enemy = 3; enemy <= 9; enemy++) {
      const positions = Array.from({ length: 10 }, () => randomEnding(random, own, enemy));
      const found = positions.map((position) => values.valueOf(position));
      expect(positions.map((position) => scalar.valueOf(position))).toEqual(found);
      if (!found.includes(null)) covered.push(`${own}v${enemy}`);
    }
  }
  expect(covered.join(' ')).toBe('3v3 3v4 3v5 3v6 3v7 4v3 4v4 4v5 5v3 5v4 5v5 6v3 7v3');
});

test('hands that no game has are not covered', () => {
  expect(values.valueOf(parsePosition('W......./......../........ w 8 9'))).toBeNull();
});

test('the explorer joins symmetric turns, and counts the replies that lose', () => {
  const first = explore(values, Game.begin());
  expect(first.map(({ turns }) => turns.length).sort()).toEqual([4, 4, 8, 8]);
  expect(first.map(({ verdict }) => verdict)).toEqual([0, 0, 0, 0]);

  const game = Game.begin({}, parsePosition('......../.W.W.B../.......B w 7 7'));
  const explored = explore(values, game);
  expect(
    explored
      .filter(({ threatens }) => threatens)
      .flatMap(({ turns }) => turns.map(makeTurn))
      .sort(),
  ).toEqual(['b6', 'd5', 'd7', 'e4', 'f2', 'f6', 'g4']);
  const shares = explored.flatMap(({ replies }) => (replies ? replies.losing / replies.all : []));
  expect(shares).toEqual([...shares].sort((one, other) => other - one));
  const { turns, replies } = explored.find(({ verdict }) => verdict === 0);
  const after = game.play(turns[0]);
  const losing = after
    .legalTurns()
    .filter((reply) => values.valueOf(after.play(reply).position).verdict === 1);
  expect(losing.length).toBeGreaterThan(0);
  expect(replies).toEqual({ losing: losing.length, all: after.legalTurns().length });
});

test('probe needs no tables, and prints a question mark for what is not covered', () => {
  const nine = 'd6 f4 b4 d2 a7 g7 a1 g1 c3';
  const { stdout, status } = runCli(['probe'], `\n${nine}\nWW.W..../B.B...../B....... w 0 0\n`);
  const [start, tenth, ending] = stdout.split('\n');
  expect(status).toBe(0);
  expect(start).toBe(POINTS.map((point) => `${point}=D`).join(' '));
  expect(tenth).toMatch(/^([\w]+=\? ?){15,}$/);
  expect(ending).toContain('g4-g7xb6=W1');
  expect(runCli(['probe', '--no-flying'], '\n').stdout).toContain('d2=?');
});
