import type { Game } from '../rules/game.ts';
import type { Random } from '../rules/random.ts';
import { legalTurns } from '../rules/turns.ts';
import { opponentOf, type Turn } from '../rules/vocabulary.ts';

/** The turns onto a point at which the opponent threatens to close a mill. */
export function blockingTurns(game: Game): Turn[] {
  const passed = { ...game.position, mover: opponentOf(game.position.mover) };
  const threatened = new Set(legalTurns(game.rules, passed).flatMap(({ to, take }) => (take ? [to] : [])));
  return game.legalTurns().filter(({ to }) => threatened.has(to));
}

/** The turns that a beginner thinks of: a mill always, a block mostly, and otherwise anything. */
export function noticedTurns(game: Game, blockRate: number, random: Random): Turn[] {
  const legal = game.legalTurns();
  const mills = legal.filter(({ take }) => take);
  if (mills.length > 0) return mills;
  const blocks = blockingTurns(game);
  const others = legal.filter(({ to }) => !blocks.some((block) => block.to === to));
  return others.length === 0 || (blocks.length > 0 && random() < blockRate) ? blocks : others;
}
