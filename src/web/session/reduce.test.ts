import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeTurn, parseTurn } from '../../notation/turn.ts';
import { Game } from '../../rules/game.ts';
import { stoneAt } from '../../rules/position.ts';
import { anyGame, gameOf } from '../../testing/games.ts';
import { en } from '../texts/en.ts';
import { cuesOf } from './cues.ts';
import { answer, cancel, drop, flowOf, giveUp, grab, redo, tap, undo, view } from './flow.ts';
import { linkedMatch } from './match.ts';
import { sceneOf } from './scene.ts';
import { speechOf, statusOf } from './words.ts';

const SLIDING = 'WW.W...B/BBB...../...B.W.. w 0 0';
const sliding = (turns = '') => gameOf(turns, {}, SLIDING);
const open = (game, opponent = 'human') => flowOf(linkedMatch(game, opponent), 'opened');
const taps = (flow, points) => points.split(' ').reduce(tap, flow);
const turnsOf = (flow) => flow.match.game.turns.map(makeTurn).join(' ');
const status = (flow) => statusOf(en, flow, sceneOf(flow));
const speech = (flow) => speechOf(en, flow, sceneOf(flow));

test('every game can be played by taps on marked points, then undone and redone', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      let flow = open(Game.begin(game.rules));
      for (const { from, to, take } of game.turns) {
        for (const [point, marked] of [
          [from, 'movable'],
          [to, 'targets'],
          [take, 'takeable'],
        ]) {
          if (!point) continue;
          expect(sceneOf(flow).marks[marked]).toContain(point);
          flow = tap(flow, point);
        }
      }
      const undoneFlow = game.turns.reduce(undo, flow);
      expect(undoneFlow.match.game.position).toEqual(game.start);
      expect(game.turns.reduce(redo, undoneFlow).match.game.turns).toEqual(game.turns);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test.each([
  ['occupied', gameOf('d6'), 'd6'],
  ['must-place', gameOf('d6 f4'), 'd6'],
  ['pick-a-stone', sliding(), 'g7'],
  ['not-own-stone', sliding(), 'd6'],
  ['not-adjacent', sliding(), 'd3 d5'],
  ['not-adjacent', sliding(), 'd7 a1'],
  ['occupied', sliding(), 'd7 d6'],
  ['stone-stuck', sliding(), 'a7'],
  ['protected-stone', sliding(), 'g4 g7 d6'],
  ['not-enemy-stone', sliding(), 'g4 g7 d3'],
  ['game-over', sliding().agreeDraw(), 'g4'],
])('a tap is refused as %s and plays nothing', (refusal, game, points) => {
  const flow = taps(open(game), points);
  expect(flow.refusal).toBe(refusal);
  expect(flow.match.game).toBe(game);
  expect(speech(flow)).toBe(en.refusals[refusal]);
});

describe('a closed mill', () => {
  const closed = taps(open(sliding()), 'g4 g7');

  test('stands on the board while its capture is open', () => {
    const { position, marks } = sceneOf(closed);
    expect([stoneAt(position, 'g4'), stoneAt(position, 'g7')]).toEqual([null, 'white']);
    expect(marks).toMatchObject({ mills: [['a7', 'd7', 'g7']], takeable: ['a4', 'e4'], targets: [] });
    expect(speech(closed)).toBe('Mill! White’s turn: take a stone. You can take a4, e4.');
  });

  test.each([cancel, undo])('can be taken back', (back) => {
    expect(sceneOf(back(closed)).position).toEqual(sliding().position);
  });

  test('is one turn with its capture', () => {
    expect(turnsOf(tap(closed, 'a4'))).toBe('g4-g7xa4');
    expect(speech(tap(closed, 'a4'))).toContain('White moved from g4 to g7. That closed a mill and took a4.');
  });

  test('may take from a mill when all stones stand in one, and says so', () => {
    const flow = tap(open(gameOf('a7 b6 d7 d6 a1 f6xa1')), 'g7');
    expect(status(flow).note).toBe(en.status.allInMills);
    expect(tap(flow, 'd6').match.game.lastTurn.take).toBe('d6');
  });
});

test('a second tap lets go of a stone, but a drag does not', () => {
  const selected = tap(open(sliding()), 'g4');
  expect(tap(selected, 'g4').selected).toBeNull();
  expect(tap(selected, 'd3').selected).toBe('d3');
  expect(drop(grab(selected, 'g4'), 'g4', 'g4')).toBe(selected);
  expect(turnsOf(drop(selected, 'g4', 'g1'))).toBe('g4-g1');
  expect(turnsOf(drop(cancel(selected), 'g4', 'g1'))).toBe('');
});

test('in Lasker Morris a stone may be placed or slid', () => {
  const flow = open(gameOf('d6 f4', { variant: 'lasker' }));
  expect(status(flow).headline).toContain('place or slide');
  expect(turnsOf(taps(flow, 'd6 d5 a1'))).toBe('d6 f4 d6-d5 a1');
  expect(status(taps(flow, 'd6 d5')).facts).toEqual(['Last turn d6-d5', 'No capture 1/50']);
  expect(status(flow).facts).toEqual(['Placing or sliding', 'Last turn f4']);
  expect(taps(flow, 'd6 a1').refusal).toBe('stone-held');
  expect(drop(grab(flow, 'd6'), 'd6', 'a1').refusal).toBe('not-adjacent');
  expect(turnsOf(taps(flow, 'd6 a1 d6 a1'))).toBe('d6 f4 a1');
});

test('in Lasker Morris three stones fly even while one is in hand, and the status says so', () => {
  const flow = open(gameOf('', { variant: 'lasker' }, 'WW....../......../B.B.B.B. w 1 0'));
  expect(status(flow)).toMatchObject({
    headline: 'White’s turn: place or fly',
    note: 'With three stones, White may fly anywhere.',
  });
  expect(turnsOf(taps(flow, 'a7 g1'))).toBe('a7-g1');
});

describe('against the computer', () => {
  const thinking = tap(open(gameOf(''), 'easy'), 'd6');
  const answered = answer(thinking, parseTurn('f4'));

  test('a tap out of turn is refused', () => {
    expect(tap(thinking, 'a1').refusal).toBe('computer-to-move');
  });

  test('undo and redo go by whole rounds', () => {
    expect([undo(thinking), undo(answered), redo(undo(answered)), redo(undo(thinking))].map(turnsOf)).toEqual(
      ['', '', 'd6 f4', 'd6'],
    );
  });

  test('its first turn cannot be undone', () => {
    const flow = open(gameOf('d6'), 'easy');
    expect(undo(flow)).toBe(flow);
  });

  test('a new turn ends the redo', () => {
    expect(tap(undo(answered), 'a1').match.undone).toEqual([]);
  });

  test('it is the player who resigns, and undo takes back only that', () => {
    const resigned = giveUp(thinking, 'resigned');
    expect(resigned.match.game.result).toBe('0-1');
    expect(cuesOf(resigned)).toEqual(['losses']);
    expect(undo(resigned).match.game).toMatchObject({ outcome: null, turnCount: 1 });
  });

  test('looking back changes nothing, and a tap returns to the game', () => {
    const looking = answer(view(thinking, 0), parseTurn('f4'));
    expect(sceneOf(looking).game.turnCount).toBe(0);
    expect(tap(looking, 'a1')).toMatchObject({ viewed: null, match: looking.match });
  });
});

test('the status counts towards the draw and warns of a repetition', () => {
  const flow = open(sliding('g4-g1 a4-a1 g1-g4 a1-a4'));
  expect(status(flow)).toMatchObject({ note: en.status.repeated, warns: true });
  expect(status(flow).facts).toEqual(['Sliding', 'Last turn a1-a4', 'No capture 4/50']);
  expect(status(undo(flow))).toMatchObject({
    warns: false,
    facts: expect.arrayContaining(['No capture 3/50']),
  });
});

test('flying is explained when it begins, and not for ever', () => {
  const notes = gameOf('g4-g7xa4 e4-a1 d3-c3', {}, 'WW.W...B/BB....../...B.W.. w 0 0').history.map(
    (game) => status(open(game)).note,
  );
  expect(notes).toEqual(['', en.status.mayFly('Black'), en.status.mayFly('Black'), '']);
});

test('a diagonal of three is explained to whoever made it, also after the computer has answered', () => {
  const diagonal = (opponent) => taps(open(gameOf('a7 d2 b6 f4'), opponent), 'c5');
  expect(status(diagonal('human')).note).toBe(en.status.noDiagonals);
  expect(status(taps(diagonal('human'), 'a1')).note).toBe('');
  expect(status(answer(diagonal('easy'), parseTurn('a1'))).note).toBe(en.status.noDiagonals);
  expect(status(open(gameOf('a7 d2 b6 f4 c5'), 'easy')).note).toBe('');
  expect(status(open(gameOf('a7 d2 b6 f4 c5xd2', { variant: 'twelve' }))).note).toBe('');
});
