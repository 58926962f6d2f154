import { describe, expect, test } from 'vitest';
import { makeTurn } from '../../notation/turn.ts';
import { neighbours } from '../../rules/board.ts';
import { count, has, pointsOf, setOf } from '../../rules/points.ts';
import { emptyPoints, phaseOf } from '../../rules/position.ts';
import { blockedBy, closedBy, forkBy, runningMills, shutInBy, threatsOf } from '../../rules/tactics.ts';
import { faultOf } from '../../rules/turns.ts';
import { boardOf, STANDARD_RULES } from '../../rules/variants.ts';
import { POINTS } from '../../rules/vocabulary.ts';
import { EXAMPLES } from './examples.ts';

const board = boardOf(STANDARD_RULES);

/** The points that a tactic finds in the turn that a diagram shows. */
function shown(tactic, { game }) {
  return tactic(game.rules, game.previous.position, game.lastTurn);
}

describe('each diagram shows what its text claims', () => {
  test.each(['placing', 'sliding', 'flying'])('%s is a turn of that phase', (phase) => {
    expect(phaseOf(STANDARD_RULES, EXAMPLES[phase].game.previous.position)).toBe(phase);
  });

  test('the flight stops a mill that no slide could stop', () => {
    const { previous, lastTurn } = EXAMPLES.flying.game;
    expect(has(neighbours(board, previous.position.stones.white), lastTurn.to)).toBe(false);
    expect(has(shown(blockedBy, EXAMPLES.flying), 'g7')).toBe(true);
    expect(threatsOf(STANDARD_RULES, EXAMPLES.flying.game.position)).toBe(0);
  });

  test("the mill may take only the stone outside Black's mill", () => {
    const captures = EXAMPLES.mill.game.previous.legalTurns().filter((turn) => turn.take);
    expect(captures.map(makeTurn)).toEqual(['g7xe4']);
  });

  test('the diagonal is a mill in its variant alone', () => {
    const { previous, lastTurn } = EXAMPLES.twelve.game;
    expect(shown(closedBy, EXAMPLES.twelve)).toBe(setOf('a7', 'b6', 'c5'));
    expect(faultOf(STANDARD_RULES, previous.position, lastTurn)).toBe('no-mill');
  });

  test('the early slide is made with eight stones in hand', () => {
    const { previous, position, lastTurn } = EXAMPLES.lasker.game;
    expect(position.hand.white).toBe(8);
    expect(faultOf(STANDARD_RULES, previous.position, lastTurn)).toBe('must-place');
  });

  test('the junctions are all the points with four neighbours', () => {
    const junctions = POINTS.filter((point) => count(neighbours(board, setOf(point))) === 4);
    expect(EXAMPLES.junctions.marks).toEqual(junctions);
  });

  test('the fork threatens both marks, and wins a stone whatever Black does', () => {
    const { game, marks } = EXAMPLES.fork;
    expect(pointsOf(shown(forkBy, EXAMPLES.fork) & emptyPoints(game.position))).toEqual(marks);
  });

  test('the running mill takes again on its way back, whatever Black does', () => {
    const { game } = EXAMPLES.runningMill;
    expect(runningMills(game.rules, game.position, 'white')).toBe(setOf('d7', 'd6', 'd5', 'g7', 'g4', 'g1'));
    expect(game.legalTurns().length).toBeGreaterThan(0);
    for (const reply of game.legalTurns()) {
      const answers = game.play(reply).legalTurns().map(makeTurn);
      expect(answers.join(' ')).toContain('g7-d7x');
    }
  });

  test('the block wins with equal stones', () => {
    const { outcome, position } = EXAMPLES.blocking.game;
    expect(shown(shutInBy, EXAMPLES.blocking)).not.toBe(0);
    expect(outcome).toEqual({ winner: 'white', reason: 'blocked' });
    expect(count(position.stones.white)).toBe(count(position.stones.black));
  });
});
