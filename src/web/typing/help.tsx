import { useRef } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { Spelt } from '../screen/voice.tsx';
import { Choice } from '../settings/choice.tsx';
import { SETTINGS_TEXTS } from '../settings/texts/index.ts';
import { useTexts } from '../texts/context.ts';
import { TYPING_TEXTS } from './texts/index.ts';
import { COMMANDS } from './texts/shape.ts';

export function Help({ table, onClose }: { table: Table; onClose(toField: boolean): void }) {
  const { language, actions, speech } = useTexts();
  const settings = SETTINGS_TEXTS[language];
  const { help, commands } = TYPING_TEXTS[language];
  const { typing, spelling = false, shortcuts = true } = table.settings;
  const toField = useRef(false);
  const onOrOff = (on: boolean) => (on ? settings.on : settings.off);
  const commandRows = COMMANDS.map((command) => {
    const { names, key, help: meaning } = commands[command];
    const forms = key ? [names[0], key] : [names[0]];
    return [forms.map((form) => (command === 'point' ? `${form} d6` : form)).join(', '), meaning] as const;
  });
  return (
    <Dialog title={help.title} onClose={() => onClose(toField.current)}>
      <div class="typing-help">
        {/* The focus starts on the text, so that it is read from the top. */}
        <p tabIndex={-1} autofocus>
          {help.intro}
        </p>
        <Rows title={help.turns} rows={help.turnRows} />
        <Rows title={help.commands} rows={commandRows} />
        <p>{help.buttons}</p>
        <Rows title={help.keys} rows={help.keyRows} />
        <Choice
          legend={help.spelling}
          help={speech.alphabet.join(', ')}
          values={[true, false]}
          value={spelling}
          label={onOrOff}
          onChange={(on) => table.changeSettings({ spelling: on })}
        />
        <Choice
          legend={help.shortcuts}
          values={[true, false]}
          value={shortcuts}
          label={onOrOff}
          onChange={(on) => table.changeSettings({ shortcuts: on })}
        />
      </div>
      <div class="dialog-buttons">
        <button type="submit" class="button primary last">
          {actions.close}
        </button>
        {!typing && (
          <button type="submit" class="button" onClick={() => (toField.current = true)}>
            {actions.type}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Rows({ title, rows }: { title: string; rows: readonly (readonly [string, string])[] }) {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {rows.map(([typed, meaning]) => (
          <div key={typed}>
            <dt>
              <Spelt text={typed} />
            </dt>
            <dd>
              <Spelt text={meaning} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
