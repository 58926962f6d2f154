import { texts } from '../i18n/texts.ts';
import { computerFailing } from '../services/computer.ts';
import { useServices } from '../services/context.ts';
import { Alert } from '../ui/alert.tsx';

/** Tells of a storage or a computer that fails. */
export function Troubles() {
  const { troubles } = texts().shell;
  const { trouble } = useServices().store;
  function dismiss() {
    trouble.value = null;
  }
  return (
    <>
      {trouble.value && <Alert text={troubles[trouble.value]} onDismiss={dismiss} />}
      {computerFailing.value && <Alert text={troubles.computer} />}
    </>
  );
}
