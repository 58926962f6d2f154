import type { EstimatedTurn } from '../../coach/estimate.ts';
import type { GradedTurn } from '../../coach/grade.ts';
import type { Hint } from '../../coach/hint.ts';
import type { Summary } from '../../coach/review.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import type { Question } from '../computer/question.ts';

/** What the coach can be asked about a game. */
export type Task =
  | { readonly kind: 'hint'; readonly among: readonly Turn[] }
  | { readonly kind: 'review'; readonly known: readonly GradedTurn[] }
  | { readonly kind: 'attempt'; readonly turn: Turn; readonly rival: Turn }
  | { readonly kind: 'estimates' };

export interface Findings {
  readonly hint: Hint;
  /** One for each turn, with the summary of all so far. */
  readonly review: { readonly turn: GradedTurn; readonly summary: Summary };
  readonly attempt: GradedTurn;
  /** Several, each from a longer search. */
  readonly estimates: readonly EstimatedTurn[];
}

export type Finding = Findings[Task['kind']];

export interface Request extends Pick<Question, 'rules' | 'start' | 'turns'> {
  readonly id: number;
  readonly task: Task;
}

/** A request with no task only ends the one before it. */
export type CoachMessage = Request | { readonly id: number; readonly task: null };

/** The last reply to a request has no finding. */
export interface Reply {
  readonly id: number;
  readonly finding: Finding | null;
}
