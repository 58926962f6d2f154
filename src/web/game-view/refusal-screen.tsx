import { Alert } from '../ui/alert.tsx';
import { Screen } from '../ui/screen.tsx';

interface RefusalProps {
  title: string;
  text: string;
  wayOut: { readonly label: string; readonly href: string };
}

/** Stands in place of a board whose address leads to no game. The address stays, so that it can be mended. */
export function RefusalScreen({ title, text, wayOut }: RefusalProps) {
  return (
    <Screen title={title}>
      <div class="page">
        <Alert text={text} />
        <a class="button primary" href={wayOut.href}>
          {wayOut.label}
        </a>
      </div>
    </Screen>
  );
}
