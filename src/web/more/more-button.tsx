import { useState } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';
import { withPart } from './lazy.tsx';

const loadMenu = () => import('./menu.tsx');

export function MoreButton({ table }: { table: Table }) {
  const [part, setPart] = useState<typeof import('./menu.tsx') | null>(null);
  return (
    <div class="more-button">
      <IconButton icon="more" label={useTexts().actions.more} onClick={() => withPart(loadMenu, setPart)} />
      {part && <part.Menu table={table} onClose={() => setPart(null)} />}
    </div>
  );
}
