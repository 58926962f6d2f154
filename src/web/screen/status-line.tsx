import { useMemo, useRef } from 'preact/hooks';
import { adviceFor } from '../coach/hint-button.tsx';
import { cancel, type Flow } from '../play/flow.ts';
import { isComputerToMove } from '../play/match.ts';
import type { Scene } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import { speechOf, statusOf } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';

export function StatusLine({ table, flow, scene }: { table: Table; flow: Flow; scene: Scene }) {
  const texts = useTexts();
  const { facts, headline, note, warns } = statusOf(texts, flow, scene);
  const { match, viewed } = flow;
  // A new element for every happening, so that the same words twice are spoken twice.
  const spoken = useRef(0);
  const speechKey = useMemo(() => spoken.current++, [flow]);
  const advice = adviceFor(flow);
  const offers = viewed || match.game.outcome;
  return (
    <div class={offers ? 'status offering' : 'status'}>
      <div class="status-words">
        <p class="facts">{advice?.caveat ?? facts.join(' · ')}</p>
        <p class="headline">
          {!offers && <span class={`stone ${match.game.position.mover}`} />}
          {headline}
          {!viewed && isComputerToMove(match) && <span class="thinking" />}
        </p>
        {advice && !flow.refusal ? (
          <p class="note advice">{advice.note}</p>
        ) : (
          <p class={warns ? 'note warning' : 'note'}>{note}</p>
        )}
      </div>
      {offers && (
        <button
          type="button"
          class="button primary"
          onClick={() => (viewed ? table.act(cancel) : table.rematch())}
        >
          {viewed ? texts.actions.backToGame : texts.actions.rematch}
        </button>
      )}
      <div class="unseen" role="status" aria-live="polite">
        {flow.happening !== 'opened' && <p key={speechKey}>{speechOf(texts, flow, scene)}</p>}
        {advice && <p key={advice.speech}>{advice.speech}</p>}
      </div>
    </div>
  );
}
