import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makePosition, parsePosition } from '../notation/position.ts';
import { makeTurn, parseTurn } from '../notation/turn.ts';
import { anyGame, gameOf } from '../testing/games.ts';
import { readTable } from '../testing/tables.ts';
import { Game } from './game.ts';
import { stonesLeft } from './position.ts';
import { inverseOf, mapPosition, mapTurn, SYMMETRY_COUNT } from './symmetry.ts';
import { boardOf, VARIANTS } from './variants.ts';
import { SIDES } from './vocabulary.ts';

const SHUFFLE = 'a7-a4 g1-g4 a4-a7 g4-g1';
const FOUR_EACH = 'W.W.B.B./W.W.B.B./........ w 0 0';
const refusal = (code) => expect.objectContaining({ code });

test.each(readTable('games.tsv'))('$case ($variant)', (row) => {
  const game = gameOf(row.turns, {
    variant: row.variant,
    flying: row.flying === 'on',
    drawLimit: Number(row.limit),
  });
  expect(makePosition(game.position)).toBe(row.position);
  expect(game.result).toBe(row.result);
  expect(game.outcome?.reason ?? '-').toBe(row.reason);
  expect(game.legalTurns()).toHaveLength(row.legal === '-' ? 0 : Number(row.legal));
});

describe('endings', () => {
  test('a turn that blocks wins even as the limit is reached', () => {
    const game = gameOf('f4-g4', {}, 'BBB...WB/.W.W...W/........ w 0 0 49');
    expect(game.outcome).toEqual({ winner: 'white', reason: 'blocked' });
  });

  test('only pastDraw plays on after a repetition', () => {
    const drawn = gameOf(`${SHUFFLE} ${SHUFFLE}`, {}, FOUR_EACH);
    expect(() => drawn.play(parseTurn('a7-d7'))).toThrow(refusal('game-over'));
    expect(drawn.play(parseTurn('a7-d7'), { pastDraw: true }).outcome).toBeNull();
  });

  test('a branch does not see the repetitions of its sibling', () => {
    const fork = gameOf('a7-a4 g1-g4 a4-a7', {}, FOUR_EACH);
    const back = parseTurn('g4-g1');
    expect([fork.play(back).occurrences, fork.play(back).occurrences]).toEqual([2, 2]);
  });

  test('resigning and agreeing end the game and keep its turns', () => {
    const game = gameOf('d6 f4');
    expect(game.resign('white')).toMatchObject({ result: '0-1', turns: game.turns });
    expect(game.agreeDraw()).toMatchObject({ result: '1/2-1/2', outcome: { reason: 'agreed' } });
    expect(() => game.agreeDraw().resign('black')).toThrow(refusal('game-over'));
    expect(() => game.agreeDraw().play(parseTurn('a1'), { pastDraw: true })).toThrow(refusal('game-over'));
  });
});

test.each([
  [{ variant: 'ten' }, undefined, 'unknown-variant'],
  [{ drawLimit: -1 }, undefined, 'bad-draw-limit'],
  [{ flying: 'off' }, undefined, 'bad-flying'],
  [{}, parsePosition('W......./......../........ w 9 9'), 'too-many-stones'],
  [{}, parsePosition('WB....../......../........ w 0 0'), 'too-few-stones'],
  [{}, 'WB....../......../........ w 8 8', 'malformed-position'],
])('a game is not begun from %j and %j', (rules, start, code) => {
  expect(() => Game.begin(rules, start)).toThrow(refusal(code));
});

describe('any game', () => {
  const always = (check) => fc.assert(fc.property(anyGame, check), { seed: 9, numRuns: 120 });

  test('conserves stones', () => {
    always((game) => {
      for (const side of SIDES) {
        const lost = game.history.filter((then) => then.lastTurn?.take && then.position.mover === side);
        expect(stonesLeft(game.position, side) + lost.length).toBe(VARIANTS[game.rules.variant].stones);
      }
    });
  });

  test('commutes with the 16 symmetries', () => {
    always((game) => {
      for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const image = game.turns.reduce(
          (then, turn) => then.play(mapTurn(symmetry, turn, boardOf(game.rules))),
          Game.begin(game.rules),
        );
        const mapped = game
          .legalTurns()
          .map((turn) => makeTurn(mapTurn(symmetry, turn, boardOf(game.rules))));
        expect(image.position).toEqual(mapPosition(symmetry, game.position));
        expect(mapPosition(inverseOf(symmetry), image.position)).toEqual(game.position);
        expect(image.legalTurns().map(makeTurn).sort()).toEqual(mapped.sort());
        expect(image.outcome).toEqual(game.outcome);
      }
    });
  });

  test('is restored whole by undo, and by playing the turn again', () => {
    const facts = ({ position, occurrences, outcome, turnCount }) => ({
      position,
      occurrences,
      outcome,
      turnCount,
    });
    always((game) => {
      const asPlayed = [facts(Game.begin(game.rules))];
      let replay = Game.begin(game.rules);
      for (const turn of game.turns) {
        replay = replay.play(turn);
        asPlayed.push(facts(replay));
      }
      for (let later = game; later.previous; later = later.previous) {
        expect(facts(later.previous)).toEqual(asPlayed[later.turnCount - 1]);
        expect(facts(later.previous.play(later.lastTurn))).toEqual(asPlayed[later.turnCount]);
      }
    });
  });
});

test('the 16 symmetries are all different', () => {
  const position = gameOf('a7 d7').position;
  const images = Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) =>
    makePosition(mapPosition(symmetry, position)),
  );
  expect(new Set(images).size).toBe(16);
});
