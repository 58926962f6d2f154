import type { Game } from '../../src/rules/game.ts';
import type { Side } from '../../src/rules/vocabulary.ts';
import type { Player } from './player.ts';

/** What a player has spent. */
export interface Effort {
  turns: number;
  ms: number;
  nodes: number;
}

export interface Played {
  readonly game: Game;
  readonly effort: Record<Side, Effort>;
}

/** Plays a game to its end. Our rules decide it, and an illegal turn throws. */
export async function playOut(opening: Game, players: Record<Side, Player>, seed: number): Promise<Played> {
  const effort = { white: { turns: 0, ms: 0, nodes: 0 }, black: { turns: 0, ms: 0, nodes: 0 } };
  let game = opening;
  while (!game.outcome) {
    const { mover } = game.position;
    const started = performance.now();
    const { turn, nodes } = await players[mover].answer(game, seed);
    effort[mover].ms += performance.now() - started;
    effort[mover].nodes += nodes;
    effort[mover].turns++;
    game = game.play(turn);
  }
  return { game, effort };
}
