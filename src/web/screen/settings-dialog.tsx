import { useId } from 'preact/hooks';
import { OPPONENTS } from '../../notation/link.ts';
import type { Match } from '../play/match.ts';
import { DRAW_LIMITS, type GameSettings, SIDE_CHOICES, THEMES } from '../play/settings.ts';
import type { Table } from '../play/table.ts';
import { useTexts } from '../texts/context.ts';
import { Dialog } from './dialog.tsx';

export function SettingsDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const { settings: words, actions, opponents, sides } = useTexts();
  const { settings } = table;
  const waiting = !follows(table.match, settings);
  return (
    <Dialog title={actions.settings} onClose={onClose}>
      <div class="choices">
        <Choice
          legend={words.opponent}
          values={OPPONENTS}
          value={settings.opponent}
          label={(opponent) => opponents[opponent]}
          onChange={(opponent) => table.changeGameSettings({ opponent })}
        />
        <Choice
          legend={words.side}
          values={SIDE_CHOICES}
          value={settings.side}
          disabled={settings.opponent === 'human'}
          label={(side) => (side === 'random' ? words.random : sides[side])}
          onChange={(side) => table.changeGameSettings({ side })}
        />
        <Choice
          legend={words.flying}
          values={[true, false]}
          value={settings.flying}
          label={(flying) => (flying ? words.on : words.off)}
          onChange={(flying) => table.changeGameSettings({ flying })}
        />
        <Choice
          legend={words.drawLimit}
          help={words.drawLimitHelp}
          values={DRAW_LIMITS}
          value={settings.drawLimit}
          label={(limit) => (limit > 0 ? String(limit) : words.noLimit)}
          onChange={(drawLimit) => table.changeGameSettings({ drawLimit })}
        />
        <Choice
          legend={words.theme}
          values={THEMES}
          value={settings.theme}
          label={(theme) => words.themes[theme]}
          onChange={(theme) => table.changeSettings({ theme })}
        />
      </div>
      <div class="dialog-buttons">
        <p role="status">{waiting && words.nextGame}</p>
        {/* First in the form, so that Enter on a choice closes the dialog and does no more. */}
        <button type="submit" class="button primary last">
          {words.done}
        </button>
        {waiting && (
          <button type="submit" class="button" onClick={() => table.newGame()}>
            {actions.newGame}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function follows({ game: { rules }, opponent, side }: Match, settings: GameSettings): boolean {
  const sideFits = opponent === 'human' || settings.side === 'random' || settings.side === side;
  const rulesFit = rules.flying === settings.flying && rules.drawLimit === settings.drawLimit;
  return opponent === settings.opponent && sideFits && rulesFit;
}

interface ChoiceProps<T> {
  legend: string;
  help?: string;
  values: readonly T[];
  value: T;
  disabled?: boolean;
  label(value: T): string;
  onChange(value: T): void;
}

export function Choice<T>({ legend, help, values, value, disabled, label, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice" disabled={disabled} aria-describedby={help && name}>
      <legend>{legend}</legend>
      <div>
        {values.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label(option)}
          </label>
        ))}
      </div>
      {help && (
        <p id={name} class="help">
          {help}
        </p>
      )}
    </fieldset>
  );
}
