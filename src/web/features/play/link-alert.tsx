import type { LinkFault } from '../../../notation/link.ts';
import { linkFaultText } from '../../game-view/link-wording.ts';
import { Alert } from '../../ui/alert.tsx';

export interface LinkAlertProps {
  readonly fault: LinkFault;
  onDismiss(): void;
}

export default function LinkAlert({ fault, onDismiss }: LinkAlertProps) {
  return <Alert text={linkFaultText(fault)} onDismiss={onDismiss} />;
}
