import type { Signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { linkFaultText, variantNote } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';
import { IconButton } from './icon-button.tsx';

/** Notices stand in the page's flow, after the buttons, so that none covers or moves the board. */
export function Notices({ table }: { table: Table }) {
  const texts = useTexts();
  const { notices, opponents } = texts;
  const { linkFault, store, computer } = table;
  const earlier = table.earlier.value;
  return (
    <div class="notices">
      {linkFault.value && <Alert text={linkFaultText(texts, linkFault.value)} source={linkFault} />}
      {store.trouble.value && <Alert text={notices[store.trouble.value]} source={store.trouble} />}
      {computer.failing.value && <Alert text={notices.computer} />}
      {earlier && (
        <div class="notice earlier">
          <button type="button" class="quiet-button" onClick={() => table.bringBack()}>
            {notices.bringBack}{' '}
            <small>
              {[
                ...variantNote(texts, earlier.game),
                opponents[earlier.opponent],
                notices.turns(earlier.game.turnCount),
              ].join(' · ')}
            </small>
          </button>
          <button type="button" class="quiet-button" onClick={() => table.discardEarlier()}>
            {notices.discard}
          </button>
        </div>
      )}
    </div>
  );
}

function Alert({ text, source }: { text: string; source?: Signal<unknown> }) {
  const { actions } = useTexts();
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  function dismiss() {
    if (source) source.value = null;
  }
  return (
    <div ref={alert} class="notice alert">
      <p role="alert">{text}</p>
      {source && <IconButton icon="close" label={actions.close} bare onClick={dismiss} />}
    </div>
  );
}
