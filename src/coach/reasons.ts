import type { Point } from '../rules/vocabulary.ts';

/** Something that is true of a turn, and the points that show it. */
export interface Reason<Kind> {
  readonly kind: Kind;
  readonly points: readonly Point[];
}

export type MeritKind =
  | 'wins'
  | 'running-mill'
  | 'closes-mill'
  | 'forks'
  | 'blocks-mill'
  | 'opens-mill'
  | 'zugzwang'
  | 'shuts-in'
  | 'prevents-fork'
  | 'wins-stone'
  | 'takes-crossing'
  | 'threatens-mill';

export type FaultKind =
  | 'misses-win'
  | 'ends-in-draw'
  | 'wrong-stone'
  | 'wrong-mill'
  | 'early-flight'
  | 'tied-stone'
  | 'wrong-mover'
  | 'allows-mill'
  | 'wrong-block'
  | 'mill-blocked'
  | 'last-stone'
  | 'allows-running-mill'
  | 'allows-fork'
  | 'allows-sure-mill'
  | 'misses-mill'
  | 'early-mill'
  | 'misses-running-mill'
  | 'misses-fork'
  | 'misses-sure-mill'
  | 'gets-shut-in'
  | 'zugzwang'
  | 'allows-forcing'
  | 'misses-forcing'
  | 'gives-crossing'
  | 'shut-in-follows'
  | 'misses-shut-in'
  | 'fork-follows'
  | 'frees-mill'
  | 'misses-reopening'
  | 'stuck-stones'
  | 'frees-stones'
  | 'needless-block'
  | 'idle-threat'
  | 'wrong-threat'
  | 'misses-crossing'
  | 'gives-point';
