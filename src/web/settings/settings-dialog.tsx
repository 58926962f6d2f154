import { VARIANTS } from '../../rules/variants.ts';
import { VARIANT_NAMES } from '../../rules/vocabulary.ts';
import { addStyles } from '../more/styles.ts';
import type { Match } from '../play/match.ts';
import { OPPONENTS } from '../play/opponent.ts';
import { DRAW_LIMITS, type GameSettings, SIDE_CHOICES, THEMES } from '../play/settings.ts';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { useTexts } from '../texts/context.ts';
import { Choice } from './choice.tsx';
import css from './settings.css?inline';
import { SETTINGS_TEXTS } from './texts/index.ts';

addStyles(css);

export function SettingsDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const { language, actions, opponents, players, sides, variants } = useTexts();
  const words = SETTINGS_TEXTS[language];
  const { settings } = table;
  const waiting = !follows(table.match, settings);
  const masterEstimates = settings.opponent === 'master' && !VARIANTS[settings.variant].solved;
  return (
    <Dialog title={actions.settings} onClose={onClose}>
      <div class="choices">
        <Choice
          legend={words.variant}
          help={words.variantHelp[settings.variant]}
          layout="tight"
          values={VARIANT_NAMES}
          value={settings.variant}
          label={(variant) => variants[variant]}
          onChange={(variant) => table.changeGameSettings({ variant })}
        />
        <Choice
          legend={players.opponent}
          help={masterEstimates ? words.masterEstimates : undefined}
          layout="tight"
          values={OPPONENTS}
          value={settings.opponent}
          label={(opponent) => opponents[opponent]}
          onChange={(opponent) => table.changeGameSettings({ opponent })}
        />
        <Choice
          legend={words.side}
          layout="row"
          values={SIDE_CHOICES}
          value={settings.side}
          disabled={settings.opponent === 'human'}
          label={(side) => (side === 'random' ? words.random : sides[side])}
          onChange={(side) => table.changeGameSettings({ side })}
        />
        <Choice
          legend={words.flying}
          layout="row"
          values={[true, false]}
          value={settings.flying}
          label={(flying) => (flying ? words.on : words.off)}
          onChange={(flying) => table.changeGameSettings({ flying })}
        />
        <Choice
          legend={words.drawLimit}
          help={words.drawLimitHelp}
          layout="row"
          values={DRAW_LIMITS}
          value={settings.drawLimit}
          label={(limit) => (limit > 0 ? String(limit) : words.noLimit)}
          onChange={(drawLimit) => table.changeGameSettings({ drawLimit })}
        />
        <Choice
          legend={words.theme}
          layout="row"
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
          {actions.done}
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
  const rulesFit = (['variant', 'flying', 'drawLimit'] as const).every(
    (rule) => rules[rule] === settings[rule],
  );
  return opponent === settings.opponent && sideFits && rulesFit;
}
