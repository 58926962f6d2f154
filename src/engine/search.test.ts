import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeTurn } from '../notation/turn.ts';
import { anyGame, gameOf } from '../testing/games.ts';
import { readTable } from '../testing/tables.ts';
import { HandWritten } from './hand-written.ts';
import { WIN } from './score.ts';
import { search } from './search.ts';
import { tallyOf } from './tally.ts';

const searchOf = (game, options) =>
  search(game, { evaluator: new HandWritten(game.rules), captureDepth: 3, ...options });
const scoresOf = (game, depth) =>
  Object.fromEntries(
    searchOf(game, { depth, margin: Infinity }).turns.map(({ turn, score }) => [makeTurn(turn), score]),
  );

function minimax(game, depth, ply) {
  const { outcome, position } = game;
  if (outcome) return outcome.winner ? ply - WIN : 0;
  const [own, enemy] = position.mover === 'white' ? ['white', 'black'] : ['black', 'white'];
  if (depth === 0)
    return new HandWritten(game.rules).evaluate(
      position.stones[own],
      position.stones[enemy],
      tallyOf(position),
    );
  return Math.max(...game.legalTurns().map((turn) => 0 - minimax(game.play(turn), depth - 1, ply + 1)));
}

test('three turns deep, where nothing is reduced, the search equals plain minimax', () => {
  const agrees = (game) => {
    fc.pre(!game.outcome && game.legalTurns().length < 25);
    expect(searchOf(game, { depth: 3, captureDepth: 0 }).turns[0].score).toBe(minimax(game, 3, 0));
  };
  fc.assert(fc.property(anyGame, agrees), { seed: 9, numRuns: 40 });
});

test('the expected line is legal, and the node budget is kept', () => {
  const holds = (game) => {
    fc.pre(!game.outcome);
    const { line, nodes } = searchOf(game, { nodes: 5000 });
    expect(nodes).toBeLessThanOrEqual(5000);
    expect(line.reduce((next, turn) => next.play(turn), game).turnCount).toBe(game.turnCount + line.length);
  };
  fc.assert(fc.property(anyGame, holds), { seed: 9 });
});

test('wherever the budget ends, a turn that is proved lost never leads while another has hope', () => {
  const rows = readTable('positions.tsv').filter(({ phase }) => phase === 'flying');
  const isLost = ({ score }) => score < 1000 - WIN;
  const resigned = rows.slice(0, 150).filter(({ position }) =>
    [30, 60, 120, 250, 500, 1000].some((nodes) => {
      const { turns } = searchOf(gameOf('', {}, position), { nodes, captureDepth: 0 });
      return isLost(turns[0]) && !turns.every(isLost);
    }),
  );
  expect(resigned).toEqual([]);
});

test('a win is scored by its length, and is a draw where the limit comes first', () => {
  const position = 'BW..W.../..W....W/.W.WW.BB w 0 0';
  expect(scoresOf(gameOf('', {}, position), 6)).toMatchObject({ 'f6-d6xa7': WIN - 1, 'g1-g4': WIN - 3 });
  expect(scoresOf(gameOf('', {}, `${position} 47`), 6)['g1-g4']).toBe(WIN - 3);
  expect(scoresOf(gameOf('', {}, `${position} 48`), 6)).toMatchObject({ 'f6-d6xa7': WIN - 1, 'g1-g4': 0 });
});

test('the losing side takes a third repetition, but knows that a second is none', () => {
  const start = 'W.W.W.W./W.W.W.../BB.B.B.. w 0 0';
  const cycle = 'a7-a4 d3-c3 a4-a7';
  expect(scoresOf(gameOf(cycle, {}, start), 3)['c3-d3']).toBeLessThan(-100);
  const twice = gameOf(`${cycle} c3-d3 ${cycle}`, {}, start);
  expect(searchOf(twice, { depth: 8 }).turns[0]).toMatchObject({ turn: { from: 'c3', to: 'd3' }, score: 0 });
});

test('a search does not depend on the one before it', () => {
  const game = gameOf('d6 f4 b4 d2');
  const first = searchOf(game, { nodes: 20_000 });
  searchOf(gameOf('d6 f4'), { nodes: 200_000 });
  expect(searchOf(game, { nodes: 20_000 }).turns).toEqual(first.turns);
});

test('a search with no limit ends when it is told to stop', () => {
  let asked = 0;
  expect(searchOf(gameOf(''), { shouldStop: () => ++asked === 5 }).nodes).toBe(5 * 1024);
});
