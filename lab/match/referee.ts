import type { Game } from '../../src/rules/game.ts';
import { SIDES, type Side } from '../../src/rules/vocabulary.ts';
import { type Player, PlayerFailure } from './player.ts';

/** What a player has spent. */
export interface Effort {
  turns: number;
  ms: number;
  nodes: number;
}

export interface Played {
  readonly game: Game;
  readonly effort: Record<Side, Effort>;
  /** Every answer that had to be asked for again, and every void attempt at the game. */
  readonly incidents: readonly string[];
}

const ATTEMPTS = 3;

/** Plays a game to its end under our rules. If a player fails the game starts again, and the third failure throws. */
export async function playOut(opening: Game, players: Record<Side, Player>, seed: number): Promise<Played> {
  const incidents: string[] = [];
  for (let attempt = 1; ; attempt++) {
    try {
      return await playOnce(opening, players, seed + attempt - 1, incidents);
    } catch (error) {
      if (!(error instanceof PlayerFailure)) throw error;
      if (attempt === ATTEMPTS) throw new PlayerFailure([...incidents, error.message].join('\n'));
      incidents.push(`${error.message}; the game was played again`);
    }
  }
}

async function playOnce(
  opening: Game,
  players: Record<Side, Player>,
  seed: number,
  incidents: string[],
): Promise<Played> {
  const effort = { white: { turns: 0, ms: 0, nodes: 0 }, black: { turns: 0, ms: 0, nodes: 0 } };
  for (const side of SIDES) await players[side].prepare?.(opening.rules);
  let game = opening;
  while (!game.outcome) {
    const { mover } = game.position;
    const started = performance.now();
    const answer = await players[mover].answer(game, seed);
    effort[mover].ms += performance.now() - started;
    effort[mover].nodes += answer.nodes;
    effort[mover].turns++;
    incidents.push(...(answer.incidents ?? []));
    game = game.play(answer.turn);
  }
  return { game, effort, incidents };
}
