import { useMemo, useRef } from 'preact/hooks';
import type { Side } from '../../rules/vocabulary.ts';
import type { Flow } from '../play/flow.ts';
import type { Status } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';
import { Spelt, useVoice } from './voice.tsx';

export interface Offer {
  readonly label: string;
  onClick(): void;
}

interface StatusViewProps {
  flow: Flow;
  status: Status;
  /** Whose stone stands before the headline. */
  mover: Side | null;
  speech: string;
  /** What a hint says, if the note is one. */
  advice?: string;
  offer?: Offer | null;
}

/** The lines above every board, and the live region that speaks for them. */
export function StatusView({ flow, status, mover, speech, advice, offer }: StatusViewProps) {
  const { facts, headline, note, warns } = status;
  const { thinking } = useTexts().status;
  const voice = useVoice();
  // A new element for every happening, so that the same words twice are spoken twice.
  const spoken = useRef(0);
  const speechKey = useMemo(() => spoken.current++, [flow]);
  return (
    <div class={offer ? 'status offering' : 'status'}>
      <div class="status-words" id="status">
        {/* New words get a new line, since the centred parts that stayed would slide sideways. */}
        <p key={facts.join()} class="facts">
          <Spelt text={facts.join(' · ')} />
        </p>
        <p key={headline} class="headline">
          {!offer && mover && <span class={`stone ${mover}`} />}
          <Spelt text={headline} />
          {headline === thinking && <span class="thinking" />}
        </p>
        <p key={`note ${note}`} class={warns ? 'note warning' : advice ? 'note advice' : 'note'}>
          <Spelt text={note} />
        </p>
      </div>
      {offer && (
        <button type="button" class="button primary" onClick={offer.onClick}>
          {offer.label}
        </button>
      )}
      <div class="unseen" role="status" aria-live="polite" aria-atomic="false">
        {speech && <p key={speechKey}>{voice(speech)}</p>}
        {advice && <p key={advice}>{voice(advice)}</p>}
      </div>
    </div>
  );
}
