import { describe, expect, test } from 'vitest';
import { handWrittenJudge } from '../engine/judge.ts';
import { parseTurn } from '../notation/turn.ts';
import { Game } from '../rules/game.ts';
import { stoneAt, stonesLeft } from '../rules/position.ts';
import { pick, seededRandom } from '../rules/random.ts';
import { boardOf } from '../rules/variants.ts';
import { opponentOf } from '../rules/vocabulary.ts';
import { gameOf } from '../testing/games.ts';
import { weigh } from './estimate.ts';
import { faultIn, meritOf } from './reasons.ts';

const planOf = (text) => {
  const [turn, ...line] = text.split(' ').map(parseTurn);
  return { turn, line };
};
const named = (reason) => reason && `${reason.kind} ${reason.points.toSorted().join(' ')}`;
const from = (position, rules = {}) => gameOf('', rules, position);

describe('named positions', () => {
  test.each([
    [gameOf('a7 b2 d7 f2'), 'g7xb2', 'closes-mill a7 d7 g7'],
    [gameOf('a7 b2 d7'), 'g7', 'blocks-mill a7 d7 g7'],
    [gameOf('a7 b2 g1 e4'), 'g7', 'forks a7 d7 g1 g4 g7'],
    [gameOf('a7 b2'), 'd7', 'threatens-mill a7 d7 g7'],
    [from('WWW..W../......B./B.B.B... w 0 0'), 'd7-d6', 'opens-mill a7 d7 g7'],
    [from('WWW...../W..W..../..BB.B.B w 0 0'), 'f4-f6', 'running-mill a7 b6 d6 d7 f6 g7'],
    [from('WW.W..../......../B.B.B... w 0 0'), 'g4-g7xc5', 'wins a7 d7 g7'],
    [gameOf(''), 'd6', null],
  ])('merit %#', (game, plan, expected) => {
    expect(named(meritOf(game, planOf(plan)))).toBe(expected);
  });

  test.each([
    [gameOf('a7 b2 d7'), 'e4 g7xb2', 'g7', 'allows-mill a7 d7 g7'],
    [gameOf('a7 b2 g1'), 'e4 g7', 'g7', 'allows-fork a7 d7 g1 g4 g7'],
    [gameOf('a7 b2 d7 e4'), 'c3', 'g7xb2', 'misses-mill a7 d7 g7'],
    [gameOf('a7 b2 d7 e4'), 'g7xe4', 'g7xb2', 'wrong-stone b2'],
    [from('WW.W.W../.W....../B.B.B.B. w 0 0'), 'g4-g7xc5', 'd1-a1', 'early-flight c3 e3 e5'],
    [from('WW.W..../......../B.B.B... w 0 0'), 'g4-g1', 'g4-g7xc5', 'misses-win g7'],
    [gameOf('a7 b2'), 'e4 d2', 'd2 e4', null],
  ])('fault %#', (game, played, better, expected) => {
    expect(named(faultIn(game, planOf(played), planOf(better)))).toBe(expected);
  });
});

// What each reason claims, checked by playing the game, with none of the coach's own means.
const lines = (game) => boardOf(game.rules).lines;
const pass = ({ rules, position }) => Game.begin(rules, { ...position, mover: opponentOf(position.mover) });
const owned = (game, side, points) => points.filter((point) => stoneAt(game.position, point) === side);
const captures = (game) => game.legalTurns().filter(({ take }) => take);
const along = (game, turns) => turns.reduce((before, turn) => before.play(turn), game);
const ringedLines = (game, points, through) =>
  lines(game).filter((line) => line.includes(through) && line.every((point) => points.includes(point)));
const neighboursOf = (game, point) =>
  lines(game).flatMap(([a, b, c]) => (point === b ? [a, c] : point === a || point === c ? [b] : []));

const closes = (game, turn, points) =>
  ringedLines(game, points, turn.to).length > 0 &&
  owned(game.play(turn), game.position.mover, points).length === points.length;
const unstoppable = (after) => after.legalTurns().every((answer) => captures(after.play(answer)).length > 0);
function forks(game, turn, points) {
  const after = game.play(turn);
  const targets = new Set(captures(pass(after)).map(({ to }) => to));
  return targets.size > 1 && [...targets].every((to) => points.includes(to)) && unstoppable(after);
}
function runs(game, turn, points) {
  const ready = pass(game.play(turn));
  return captures(ready).some(({ from, to }) =>
    [from, to].every(
      (end) =>
        neighboursOf(game, to).includes(from) &&
        ringedLines(game, points, end).some(
          (line) => owned(ready, game.position.mover, line).length === (end === from ? 3 : 2),
        ),
    ),
  );
}
function shutsIn(game, turn, points) {
  const after = game.play(turn);
  const isStuck = (at, point) => neighboursOf(game, point).every((next) => stoneAt(at.position, next));
  return (
    owned(after, after.position.mover, points).length === points.length &&
    points.every((point) => isStuck(after, point) && !isStuck(game, point)) &&
    !after.legalTurns().some(({ from }) => points.includes(from))
  );
}
function winsStone(game, line, points) {
  const side = game.position.mover;
  const lead = ({ position }) => stonesLeft(position, side) - stonesLeft(position, opponentOf(side));
  const { history } = along(game, line.slice(0, 6));
  return (
    lead(history.at(-1)) > lead(game) &&
    history.some(
      (at) => at.lastTurn?.take && at.position.mover !== side && closes(at.previous, at.lastTurn, points),
    )
  );
}

const follows =
  (claim) =>
  (game, { turn, line }, _, points) =>
    line.some((next, index) => {
      const at = along(game, [turn, ...line.slice(0, index)]);
      return index % 2 === 0 && claim(at, next, points);
    });

const MERITS = {
  wins: (game, { turn }) => game.play(turn).outcome.winner === game.position.mover,
  'closes-mill': (game, { turn }, points) => closes(game, turn, points),
  'running-mill': (game, { turn }, points) => runs(game, turn, points),
  forks: (game, { turn }, points) => forks(game, turn, points),
  'blocks-mill': (game, { turn }, points) =>
    captures(pass(game)).some((threat) => threat.to === turn.to && closes(pass(game), threat, points)),
  'opens-mill': (game, { turn }, points) =>
    owned(game, game.position.mover, points).length === points.length &&
    ringedLines(game, points, turn.from).length > 0 &&
    unstoppable(game.play(turn)),
  'shuts-in': (game, { turn }, points) => shutsIn(game, turn, points),
  'prevents-fork'(game, { turn }, points) {
    const forksOf = (at) => at.legalTurns().filter((next) => forks(at, next, lines(game).flat()));
    const threatened = forksOf(pass(game)).map(({ to }) => to);
    return points.every((point) => threatened.includes(point)) && forksOf(game.play(turn)).length === 0;
  },
  'wins-stone': (game, { turn, line }, points) => winsStone(game, [turn, ...line], points),
  'threatens-mill': (game, { turn }, points) =>
    captures(game).length === 0 && captures(pass(game.play(turn))).some(({ to }) => points.includes(to)),
};

const FAULTS = {
  'misses-win': (game, played, better) =>
    game.play(better.turn).outcome.winner === game.position.mover && !game.play(played.turn).outcome?.winner,
  'wrong-stone': (_, { turn }, better, points) =>
    turn.to === better.turn.to && turn.take !== points[0] && better.turn.take === points[0],
  'early-flight': (game, { turn }, better) =>
    game.rules.flying &&
    stonesLeft(game.play(turn).position, opponentOf(game.position.mover)) === 3 &&
    !better.turn.take,
  'allows-mill': (game, { turn, line }, better, points) =>
    closes(game.play(turn), line[0], points) &&
    !captures(game.play(better.turn)).some(({ to }) => to === line[0].to),
  'allows-running-mill': (game, { turn, line }, _, points) => runs(game.play(turn), line[0], points),
  'allows-fork': (game, { turn, line }, _, points) => forks(game.play(turn), line[0], points),
  'misses-mill': (game, { turn }, better, points) => !turn.take && closes(game, better.turn, points),
  'gets-shut-in': (game, { turn, line }, _, points) => shutsIn(game.play(turn), line[0], points),
  'loses-stone': (game, { turn, line }, _, points) => !turn.take && winsStone(game.play(turn), line, points),
  'fork-follows': follows(forks),
  'shut-in-follows': follows(shutsIn),
};

test('every reason is true on the board, in seeded games under all rules', () => {
  const seen = new Set();
  const untrue = [];
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    const variant = ['nine', 'twelve', 'lasker', 'nine'][seed % 4];
    let game = Game.begin({ variant, flying: seed % 5 > 0, drawLimit: 0 });
    const judge = handWrittenJudge(game);
    while (!game.outcome && game.turnCount < 70) {
      const [played, better] = [0, 1, 2]
        .map(() => weigh(judge, game, pick(random, game.legalTurns()), 400))
        .sort((a, b) => a.score - b.score)
        .slice(1);
      const merit = meritOf(game, better);
      const fault = played.score < better.score && faultIn(game, played, better);
      if (merit && !MERITS[merit.kind](game, better, merit.points))
        untrue.push([seed, game.turnCount, merit]);
      if (fault && !FAULTS[fault.kind](game, played, better, fault.points))
        untrue.push([seed, game.turnCount, fault]);
      seen.add(merit?.kind).add(fault?.kind);
      game = game.play(better.turn);
    }
  }
  expect(untrue).toEqual([]);
  expect(Object.keys({ ...MERITS, ...FAULTS }).filter((kind) => !seen.has(kind))).toEqual([]);
});
