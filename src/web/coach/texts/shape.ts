import type { Verdict } from '../../../coach/estimate.ts';
import type { Grade } from '../../../coach/grade.ts';
import type { FaultKind, MeritKind } from '../../../coach/reasons.ts';
import type { Point } from '../../../rules/vocabulary.ts';
import type { SetupFaultKind } from '../setup.ts';

type Words<Key extends string> = Readonly<Record<Key, string>>;

/** Ideas, merits, faults and outlooks have one line on a phone: about 45 letters. */
export interface CoachTexts
  extends Words<'thinking' | 'failed' | 'unlearnt' | 'expected' | 'previous' | 'next'> {
  readonly board: Words<'meant' | 'from' | 'to' | 'take'>;
  readonly grades: Words<Grade>;
  readonly verdicts: Words<Verdict>;
  readonly merits: Words<MeritKind>;
  readonly faults: Words<FaultKind>;
  readonly outlook: {
    readonly draw: string;
    wins(side: string): string;
    estimated(result: string): string;
    /** `turns` is 0 where the game is over. */
    proved(result: string, turns: number): string;
  };
  readonly hint: Words<'again' | 'failed' | 'estimate'> & {
    readonly ideas: Words<MeritKind>;
    /** Outer, middle, inner. */
    readonly squares: readonly [string, string, string];
    lookAt(point: Point): string;
  };
  readonly review: Words<
    | 'title'
    | 'running'
    | 'stopped'
    | 'stop'
    | 'resume'
    | 'graph'
    | 'level'
    | 'turn'
    | 'summary'
    | 'accuracy'
    | 'turningPoint'
    | 'noTurningPoint'
    | 'better'
    | 'showBetter'
    | 'nextError'
    | 'onlyLooking'
    | 'empty'
  > & {
    finished(accuracies: string): string;
    height(percent: string): string;
    stretch(first: number, last: number): string;
    ahead(side: string): string;
  };
  readonly retry: Words<
    | 'title'
    | 'open'
    | 'help'
    | 'looking'
    | 'none'
    | 'right'
    | 'wrong'
    | 'tryAgain'
    | 'reveal'
    | 'skip'
    | 'again'
    | 'found'
    | 'missed'
  > & {
    place(number: number, count: number): string;
    task(played: string): string;
    result(found: number, count: number): string;
  };
  readonly analysis: Words<
    'title' | 'open' | 'turns' | 'estimated' | 'proved' | 'lines' | 'mainLine' | 'playOut' | 'against'
  > & { yourSide(side: string): string };
  readonly setup: Words<
    'title' | 'open' | 'task' | 'help' | 'brush' | 'mover' | 'hands' | 'clear' | 'cleared' | 'start' | 'done'
  > & { readonly faults: Readonly<Record<SetupFaultKind, (side: string, most: number) => string>> };
}
