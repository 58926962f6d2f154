import { useState } from 'preact/hooks';
import { LANGUAGES, type Language } from '../language.ts';
import { withPart } from '../more/lazy.tsx';
import type { Table } from '../play/table.ts';
import { addressOf } from '../site/addresses.ts';
import { useTexts } from '../texts/context.ts';
import { openTyping } from '../typing/typing.tsx';
import { Icon } from './icon.tsx';
import { IconButton } from './icon-button.tsx';

const OWN_NAMES: Readonly<Record<Language, string>> = { tr: 'Türkçe', en: 'English', de: 'Deutsch' };

const loadSettings = () => import('../settings/settings-dialog.tsx');

export function Header({ table }: { table: Table }) {
  const { variants, language, actions } = useTexts();
  const [part, setPart] = useState<typeof import('../settings/settings-dialog.tsx') | null>(null);
  const { sound } = table.settings;
  return (
    <header class="header">
      {/* The first stop of a keyboard or a screen reader, and unseen until then. */}
      <button type="button" class="button primary skip" onClick={() => openTyping(table, '/')}>
        {actions.type}
      </button>
      <h1>
        <Icon name="board" />
        {variants[table.match.game.rules.variant]}
      </h1>
      <nav aria-label={actions.languages}>
        {LANGUAGES.map((other) => (
          <a
            key={other}
            href={addressOf(other, language)}
            lang={other}
            hreflang={other}
            aria-label={`${OWN_NAMES[other]} (${other.toUpperCase()})`}
            aria-current={other === language ? 'page' : undefined}
          >
            {other.toUpperCase()}
          </a>
        ))}
      </nav>
      <IconButton
        icon={sound ? 'sound' : 'muted'}
        label={actions.sound}
        bare
        pressed={sound}
        onClick={() => table.changeSettings({ sound: !sound })}
      />
      <IconButton icon="settings" label={actions.settings} onClick={() => withPart(loadSettings, setPart)} />
      {part && <part.SettingsDialog table={table} onClose={() => setPart(null)} />}
    </header>
  );
}
