import { pick, randomAtTurn } from '../../src/rules/random.ts';
import type { Position } from '../../src/rules/vocabulary.ts';
import { Oracle, type TableTurn } from '../../src/solver/oracle.ts';
import type { Player } from './player.ts';

/** The quickest wins, else all draws, else the longest defences. */
export function bestTurns(oracle: Oracle, position: Position): TableTurn[] {
  const merit = ({ verdict, distance }: TableTurn) => verdict * (1000 - (distance ?? 0));
  const turns = oracle.valueTurns(position);
  const best = Math.max(...turns.map(merit));
  return turns.filter((turn) => merit(turn) === best);
}

/** Plays from the exact tables, at random among its best turns. */
export function perfectPlayer(name: string, dir: string): Player {
  const [flying, grounded] = [true, false].map((rule) => new Oracle({ dir, flying: rule, stones: 9 }));
  return {
    name,
    async answer({ rules, position, turnCount }, seed) {
      const turns = bestTurns(rules.flying ? flying : grounded, position);
      return { turn: pick(randomAtTurn(seed, turnCount), turns).turn, nodes: 0 };
    },
    close() {
      flying.close();
      grounded.close();
    },
  };
}
