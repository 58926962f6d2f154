import { signal } from '@preact/signals';
import type { Annotations } from '../board/board.tsx';
import { withPart } from '../more/lazy.tsx';
import { openScreen } from '../more/navigation.ts';
import { availableTurns, type Flow } from '../play/flow.ts';
import type { Match } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';

/** A hint, ready to be shown. */
export interface Advice {
  readonly note: string;
  readonly speech: string;
  /** How far to trust it; stands in place of the facts. */
  readonly caveat?: string;
  readonly annotations?: Annotations;
  /** Another press would show the turn. */
  readonly hasMore?: boolean;
  /** Whether it still applies. */
  fits(match: Match): boolean;
  /** What the button does next, where that is not to ask afresh. */
  next?(): void;
}

export const advice = signal<Advice | null>(null);

export function adviceFor({ match, viewed }: Flow): Advice | null {
  return !viewed && advice.value?.fits(match) ? advice.value : null;
}

const loadHint = () => import('./hint.ts');

/** All of the coach that the first load carries. Once the game is over, the button leads to its review. */
export function HintButton({ table }: { table: Table }) {
  const texts = useTexts();
  const flow = table.flow.value;
  const { match } = flow;
  if (match.game.outcome) {
    return (
      <IconButton
        icon="review"
        label={texts.actions.review}
        accented
        onClick={() => openScreen('review', { match })}
      />
    );
  }
  const shown = adviceFor(flow);
  return (
    <IconButton
      icon="hint"
      label={texts.actions.hint}
      disabled={availableTurns(flow).length === 0}
      accented={shown?.hasMore}
      onClick={shown?.next ?? (() => withPart(loadHint, ({ askHint }) => askHint(table, texts)))}
    />
  );
}
