import * as v from 'valibot';
import type { GradedTurn } from '../../../coach/grade.ts';
import type { Summary } from '../../../coach/review.ts';
import { MOST_REVIEW_TURNS } from '../../../notation/limits.ts';
import { makeGameFields } from '../../../notation/link.ts';
import type { Game } from '../../../rules/game.ts';
import { replayed } from '../../session/undo.ts';
import { keepDraft, recallDraft } from './drafts.ts';

/** The grades of a game's first turns, and their summary. */
export interface Findings {
  readonly turns: readonly GradedTurn[];
  readonly summary: Summary;
}

const DRAFT = 'reviews';
const ACCURACY = v.nullable(v.number());
const REVIEWS = v.array(
  v.object({
    game: v.string(),
    turns: v.array(v.any()),
    summary: v.object({
      accuracy: v.object({ white: ACCURACY, black: ACCURACY }),
      turningPoint: v.nullable(v.number()),
    }),
  }),
);

function recallAll(): (Findings & { readonly game: string })[] {
  return recallDraft(DRAFT, (value) => v.parse(REVIEWS, value)) ?? [];
}

/** Nothing if this tab has not reviewed the game, or if what it kept does not fit the game's rules. */
export function recallFindings(game: Game): Findings | undefined {
  const key = makeGameFields(game);
  const kept = recallAll().find((review) => review.game === key);
  if (!kept || kept.turns.length > game.turnCount) return undefined;
  const { history } = game;
  try {
    kept.turns.forEach(({ played, best }, index) => {
      for (const { turn, line } of [played, best]) replayed(history[index], [turn, ...line]);
    });
    return { turns: kept.turns, summary: kept.summary };
  } catch {
    return undefined;
  }
}

/** The oldest reviews make room once all together have more turns than the longest one may. */
export function keepFindings(game: Game, findings: Findings): void {
  const key = makeGameFields(game);
  const all = [{ game: key, ...findings }, ...recallAll().filter((review) => review.game !== key)];
  let room = MOST_REVIEW_TURNS;
  keepDraft(
    DRAFT,
    all.filter(({ turns }) => {
      room -= turns.length;
      return room >= 0;
    }),
  );
}
