import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from '../play/match.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';
import { downloadRecord } from './download.ts';
import { fragmentOf, recordOf } from './share.ts';
import { RECORD_TEXTS } from './texts/index.ts';

export function ShareSection({ match }: { match: Match }) {
  const texts = useTexts();
  const { share } = RECORD_TEXTS[texts.language];
  const [status, setStatus] = useState<{ message: string; byHand?: string }>({ message: share.help });
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [status]);

  async function copy(text: string, message: string) {
    try {
      await navigator.clipboard.writeText(text);
      setStatus({ message });
    } catch {
      setStatus({ message: share.refused, byHand: text });
    }
  }

  function download() {
    setStatus({ message: share.downloading(downloadRecord(match, texts, new Date())) });
  }

  const copyLink = () => copy(location.origin + location.pathname + fragmentOf(match.game), share.linkCopied);
  const copyRecord = () => copy(recordOf(match, texts, new Date()), share.recordCopied);
  return (
    <section aria-labelledby="share-title">
      <h3 id="share-title">{share.title}</h3>
      <div class="toolbar">
        <IconButton icon="link" label={share.link} onClick={copyLink} />
        <IconButton icon="copy" label={share.copy} onClick={copyRecord} />
        <IconButton icon="download" label={share.download} onClick={download} />
      </div>
      <p role="status" class={status.message === share.help ? 'help' : 'help news'}>
        {status.message}
      </p>
      {status.byHand && (
        <textarea ref={field} readOnly rows={3} aria-label={share.byHand} value={status.byHand} />
      )}
    </section>
  );
}
