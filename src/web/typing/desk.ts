import type { Point, Side } from '../../rules/vocabulary.ts';
import type { Annotations } from '../board/board.tsx';
import type { Flow } from '../play/flow.ts';
import type { Scene } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import type { Status } from '../play/words.ts';

/** A screen with a board, as the field for typed turns knows it. */
export interface Desk {
  readonly table: Table;
  /** What is shown, and so what questions are about. */
  readonly scene: Scene;
  readonly status: Status;
  readonly annotations?: Annotations;
  /** What a typed turn is played on. */
  readonly flow: Flow;
  act(step: (flow: Flow) => Flow): void;
  /** Why no turn can be typed now, where the flow does not show it. */
  readonly refusal?: string;
  /** Where points are no turns: fills or empties them, or does what taps do if no content is named. */
  edit?(points: readonly Point[], content?: Side | 'none'): void;
}
