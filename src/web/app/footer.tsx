import { addressOf } from '../i18n/addresses.ts';
import { LANGUAGE_WORDS, LANGUAGES } from '../i18n/languages.ts';
import { texts } from '../i18n/texts.ts';
import { announce } from '../services/announcements.ts';
import { switchLanguage } from '../services/language.ts';
import { runCommand } from '../services/sheets.ts';
import type { Store } from '../services/storage/store.ts';
import type { Command } from '../ui/command.ts';
import { IconButton } from '../ui/icon-button.tsx';

export function soundCommand(store: Store): Command {
  const { shell: words } = texts();
  function run() {
    const sound = !store.settings.peek().sound;
    store.changeSettings({ sound });
    announce(sound ? words.soundOn : words.soundOff);
  }
  return { name: 'sound', label: words.sound, place: 'elsewhere', run };
}

export function Footer({ store }: { store: Store }) {
  const { language, shell: words } = texts();
  const { sound } = store.settings.value;
  const command = soundCommand(store);
  return (
    <>
      <ul class="languages" aria-label={words.language}>
        {LANGUAGES.map((other) => (
          <li key={other}>
            <a
              href={addressOf(other, language)}
              lang={other}
              hreflang={other}
              aria-current={other === language ? 'true' : undefined}
              onClick={(event) => {
                event.preventDefault();
                if (other !== language) switchLanguage(store, other);
              }}
            >
              {LANGUAGE_WORDS[other].name}
            </a>
          </li>
        ))}
      </ul>
      <IconButton
        {...command}
        icon={sound ? 'sound' : 'muted'}
        pressed={sound}
        onClick={() => runCommand(command)}
      />
    </>
  );
}
