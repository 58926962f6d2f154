import { useEffect, useState } from 'preact/hooks';
import { Computer } from '../computer/computer.ts';
import { spawnWorker } from '../computer/spawn.ts';
import { answer, type Flow, flowOf } from '../play/flow.ts';
import { isComputerToMove, type Match } from '../play/match.ts';
import type { Status } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';

/** Not the table's, which stops thinking whenever its own game changes. */
const computer = new Computer(spawnWorker);

export interface Sparring {
  readonly flow: Flow;
  act(step: (flow: Flow) => Flow): void;
  /** Words for the status, if the computer does not answer. */
  readonly trouble: Partial<Status>;
}

/** A game against a level that is not the game in play, and is neither scored nor archived. */
export function useSparring(first: () => Match): Sparring {
  const { notices } = useTexts();
  const [flow, act] = useState(() => flowOf(first(), 'opened'));
  const { match } = flow;
  useEffect(() => {
    if (match.opponent === 'human' || !isComputerToMove(match)) return;
    computer.think(match.game, match.opponent, (turn) =>
      act((now) => (now.match === match ? answer(now, turn) : now)),
    );
    return () => computer.stop();
  }, [match]);
  return { flow, act, trouble: computer.failing.value ? { note: notices.computer, warns: true } : {} };
}
