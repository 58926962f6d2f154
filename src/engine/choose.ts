import { DokuzTasError, quote } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import { positionAfter, repetitionKey } from '../rules/position.ts';
import { randomAtTurn, shuffled } from '../rules/random.ts';
import { STRENGTH_OF_LEVEL, STRENGTHS, type Strength } from '../rules/strength.ts';
import { mapPosition, SYMMETRY_COUNT } from '../rules/symmetry.ts';
import { hasCaptures } from '../rules/variants.ts';
import { isOneOf, LEVELS, type Level, type Turn } from '../rules/vocabulary.ts';
import type { Limits } from './budget.ts';
import { carelessView } from './careless.ts';
import { handWrittenJudge } from './judge.ts';
import { OPENING_TURNS, styleOf } from './levels.ts';
import { type Progress, type SearchOptions, search } from './search.ts';

export interface ChoiceOptions {
  /** `master` unless it or a strength is given. */
  readonly level?: Level;
  /** From 1 to 12, in place of a level: `easy` is 1, `medium` 6, `hard` 11 and `master` 12. */
  readonly strength?: Strength;
  /** With the same seed, and no time limit in the way, the same game gets the same turn. */
  readonly seed?: number;
  /** Replaces the level's time limit. */
  readonly ms?: number;
  /** Replaces the level's budget of positions. Given alone, it also lifts the level's time limit. */
  readonly nodes?: number;
}

export interface ThinkOptions extends ChoiceOptions, Limits, Pick<SearchOptions, 'onDepth'> {
  /** Narrows the choice to these legal turns. */
  readonly among?: readonly Turn[];
  /** Keeps `master` to the hand-written evaluation. */
  readonly handWritten?: boolean;
}

/** A turn at the given level, or `null` once the game is over. It thinks on the calling thread. */
export async function chooseTurn(
  game: Game,
  { level, strength, seed, ms, nodes }: ChoiceOptions = {},
): Promise<Turn | null> {
  for (const [name, value] of Object.entries({ ms, nodes })) {
    if (value !== undefined && !(Number.isFinite(value) && value > 0)) {
      throw new DokuzTasError('bad-limit', `${name} is a number above 0, not ${quote(value)}`);
    }
  }
  if (seed !== undefined && !Number.isSafeInteger(seed)) {
    throw new DokuzTasError('bad-seed', `a seed is a whole number, not ${quote(seed)}`);
  }
  return (await think(game, { level, strength, seed, ms, nodes }))?.line[0] ?? null;
}

/** `chooseTurn` with all that the search found, and with every limit. `ms: Infinity` lifts the time limit. */
export async function think(game: Game, options: ThinkOptions = {}): Promise<Progress | null> {
  const { seed = Math.random() * 2 ** 32, among, onDepth, shouldStop } = options;
  const style = styleOf(strengthOf(options));
  if (game.outcome) return null;
  if (!hasCaptures(game.rules)) {
    const { chooseInThree } = await import('./three/opponents.ts');
    const progress = chooseInThree(game, strengthOf(options), randomAtTurn(seed, game.turnCount), among);
    onDepth?.(progress);
    return progress;
  }
  const isMaster = style.learnt && !options.handWritten;
  const random = randomAtTurn(seed, game.turnCount);
  const view = style.flaws && carelessView(game, style.flaws, random);
  const judge = isMaster ? null : handWrittenJudge(game, view?.depth === 1 ? 0 : style.captureDepth);
  const variety = game.turnCount < OPENING_TURNS ? style.openingVariety : style.variety;
  const candidates = withoutMirrorImages(game, shuffled(random, among ?? game.legalTurns())).map((turn) => ({
    turn,
    bias: Math.floor(random() * (variety + 1)) + (judge?.leaning(turn) ?? 0) + (view?.bias(turn) ?? 0),
  }));
  const limits: Limits = {
    nodes: options.nodes ?? style.limits.nodes,
    ms: options.ms ?? (options.nodes || options.depth ? undefined : style.limits.ms),
    depth: options.depth ?? (candidates.length === 1 ? 1 : view?.depth),
  };
  const wish = { ...limits, candidates, onDepth, shouldStop };
  return judge
    ? search(game, { ...judge, ...wish })
    : (await import('./master.ts')).searchAsMaster(game, wish);
}

function strengthOf({ level, strength }: ChoiceOptions): Strength {
  if (level !== undefined && !isOneOf(LEVELS, level)) {
    const message = `unknown level ${quote(level)}; the levels are ${LEVELS.join(', ')}`;
    throw new DokuzTasError('unknown-level', message);
  }
  if (strength === undefined) return STRENGTH_OF_LEVEL[level ?? 'master'];
  if (level) throw new DokuzTasError('bad-strength', 'give a level or a strength, not both');
  if (isOneOf(STRENGTHS, strength)) return strength;
  throw new DokuzTasError('bad-strength', `a strength is a number from 1 to 12, not ${quote(strength)}`);
}

/** Keeps the first of the placements that lead to the same position but for a symmetry. */
function withoutMirrorImages({ position }: Game, turns: readonly Turn[]): Turn[] {
  const seen = new Set<string>();
  return turns.filter((turn) => {
    if (turn.from) return true;
    const after = positionAfter(position, turn);
    if (seen.has(repetitionKey(after))) return false;
    for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
      seen.add(repetitionKey(mapPosition(symmetry, after)));
    return true;
  });
}
