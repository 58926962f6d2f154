import type { GradedTurn } from '../../coach/grade.ts';
import { makePosition } from '../../notation/position.ts';
import { makeTurn } from '../../notation/turn.ts';
import type { Game } from '../../rules/game.ts';
import type { Side } from '../../rules/vocabulary.ts';
import { digestOfText } from './ids.ts';
import { isMistake, type Review } from './review.ts';
import { isDue, type Mistake } from './storage/mistakes.ts';
import { storedJson } from './storage/saved-game.ts';
import type { Store } from './storage/store.ts';

/** More of one game would crowd out the others, and tire whoever lost it. */
const MOST_OF_ONE_GAME = 3;
const MOST_KEPT = 200;

/** The costliest mistakes of one side in a reviewed game. */
export function mistakesIn(game: Game, turns: readonly GradedTurn[], side: Side, now: number): Mistake[] {
  const { history, rules } = game;
  return turns
    .map((turn, index) => ({ turn, position: makePosition(history[index].position, { withCount: true }) }))
    .filter(({ turn }) => turn.side === side && isMistake(turn))
    .sort((a, b) => b.turn.loss - a.turn.loss)
    .slice(0, MOST_OF_ONE_GAME)
    .map(({ turn, position }) => ({
      id: digestOfText(storedJson(rules) + position),
      rules,
      position,
      played: makeTurn(turn.played.turn),
      best: makeTurn(turn.best.turn),
      kind: turn.fault?.kind ?? null,
      made: now,
      solved: 0,
      seen: now,
    }));
}

/** The latest first. Of one that both lists have, `choose` keeps one. */
function joined(
  first: readonly Mistake[],
  second: readonly Mistake[],
  choose: (a: Mistake, b: Mistake) => Mistake,
): Mistake[] {
  const byId = new Map<string, Mistake>();
  for (const mistake of [...first, ...second]) {
    const other = byId.get(mistake.id);
    byId.set(mistake.id, other ? choose(other, mistake) : mistake);
  }
  return [...byId.values()].sort((a, b) => b.made - a.made).slice(0, MOST_KEPT);
}

/** Keeps the player's mistakes in one of their games, as far as its review has come. */
export function keepMistakes(store: Store, review: Review, side: Side, finished: number): void {
  const found = mistakesIn(review.game, review.findings.peek().turns, side, finished);
  if (found.length > 0)
    store.update((saved) => ({ ...saved, mistakes: withMistakes(saved.mistakes, found) }));
}

/** A game that is reviewed a second time changes nothing. */
export function withMistakes(kept: readonly Mistake[], found: readonly Mistake[]): Mistake[] {
  return joined(kept, found, (known) => known);
}

/** For a backup: each mistake as it was last seen on either device. */
export function mergedMistakes(here: readonly Mistake[], there: readonly Mistake[]): Mistake[] {
  return joined(here, there, (a, b) => (b.seen > a.seen ? b : a));
}

/** Solving one that is due lengthens its wait, and missing it starts again with a day. Practice changes nothing. */
export function withTry(kept: readonly Mistake[], id: string, isSolved: boolean, now: number): Mistake[] {
  return kept.map((mistake) =>
    mistake.id === id && isDue(mistake, now)
      ? { ...mistake, solved: isSolved ? mistake.solved + 1 : 0, seen: now }
      : mistake,
  );
}

/** The named kinds among the kept mistakes, the commonest first. */
export function commonestKinds(kept: readonly Mistake[]): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of kept) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
