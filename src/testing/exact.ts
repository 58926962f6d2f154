import { setOf } from '../rules/points.ts';
import { pick, type Random, shuffled } from '../rules/random.ts';
import { FEWEST_STONES } from '../rules/variants.ts';
import { POINTS, type Position } from '../rules/vocabulary.ts';
import type { Oracle } from '../solver/oracle.ts';

/** Of a game with `stones` a side and `left` placements to come. Half crowd together, which makes mills and blocks common. */
export function randomPosition(random: Random, stones: number, left: number): Position {
  const hand = { white: left >> 1, black: left - (left >> 1) };
  const [white, black] = [hand.white, hand.black].map((inHand) =>
    Math.max(FEWEST_STONES + Math.floor(random() * (stones - FEWEST_STONES + 1)) - inHand, 0),
  );
  const points = shuffled(random, POINTS.slice(0, pick(random, [Math.min(white + black + 4, 24), 24])));
  return {
    stones: { white: setOf(...points.slice(0, white)), black: setOf(...points.slice(white, white + black)) },
    hand,
    mover: left % 2 === 0 ? 'white' : 'black',
    quietTurns: 0,
  };
}

/** Whether a position's value is what the values of its turns make it. */
export function followsFromTurns(oracle: Oracle, position: Position): boolean {
  const turns = oracle.valueTurns(position);
  const { verdict, distance } = oracle.valueOf(position);
  if (verdict !== Math.max(-1, ...turns.map((turn) => turn.verdict))) return false;
  if (distance === null) return verdict === 0 || position.hand.black > 0;
  // A loser whose every turn captures is at distance 0, like one who is blocked.
  const counted = turns.filter((turn) => turn.verdict === verdict && (verdict > 0 || !turn.turn.take));
  const distances = counted.map((turn) => turn.distance ?? Number.NaN);
  return distance === (verdict > 0 ? Math.min(...distances) : Math.max(0, ...distances));
}
