import { useRef } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { Icon } from '../screen/icon.tsx';
import { useTexts } from '../texts/context.ts';
import { openTyping } from '../typing/typing.tsx';
import { KEYBOARD } from './icons.ts';
import css from './menu.css?inline';
import { openScreen } from './navigation.ts';
import type { ScreenName } from './screens.ts';
import { addStyles } from './styles.ts';
import { MORE_TEXTS, type MoreTexts } from './texts.ts';

addStyles(css);

interface Row {
  readonly screen: ScreenName & keyof MoreTexts['rows'];
  /** A path on the icons' 24 by 24 grid. */
  readonly icon: string;
  /** Whether the screen is opened with the game in play. */
  readonly withGame?: true;
}

const ROWS: readonly Row[] = [
  {
    screen: 'lessons',
    icon: 'M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13',
  },
  {
    screen: 'puzzles',
    icon: 'M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2.6 2.6 0 1 0 0-3z',
  },
  {
    screen: 'drills',
    icon: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0m4.5 0h.01',
  },
  { screen: 'review', icon: 'M4 4v16h16M7.5 15l4-5.5 3.5 3L20 6', withGame: true },
  {
    screen: 'analysis',
    icon: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
    withGame: true,
  },
  { screen: 'archive', icon: 'M3 4h18v4H3zM5 8v12h14V8M10 12h4' },
];

export function Menu({ table, onClose }: { table: Table; onClose(): void }) {
  const { language, actions } = useTexts();
  const { rows, typing } = MORE_TEXTS[language];
  const toField = useRef(false);
  // The field can take the focus only once the dialog has given it back.
  function onClosed() {
    onClose();
    if (toField.current) openTyping(table, '/');
  }
  return (
    <Dialog title={actions.more} onClose={onClosed}>
      <ul class="menu">
        {ROWS.map(({ screen, icon, withGame }) => (
          <li key={screen}>
            <button type="submit" onClick={() => openScreen(screen, withGame && { match: table.match })}>
              <Icon name={{ path: icon }} />
              <b>{rows[screen][0]}</b> <small>{rows[screen][1]}</small>
            </button>
          </li>
        ))}
        <li>
          <button type="submit" onClick={() => (toField.current = true)}>
            <Icon name={{ path: KEYBOARD }} />
            <b>{actions.type}</b> <small>{typing}</small>
          </button>
        </li>
      </ul>
      <div class="dialog-buttons">
        <button type="submit" class="button">
          {actions.close}
        </button>
      </div>
    </Dialog>
  );
}
