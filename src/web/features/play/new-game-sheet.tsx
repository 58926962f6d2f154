import { useState } from 'preact/hooks';
import { rulesFrom } from '../../../rules/options.ts';
import { STRENGTH_OF_LEVEL } from '../../../rules/strength.ts';
import { VARIANTS } from '../../../rules/variants.ts';
import { RuleChoices } from '../../game-view/rule-choices.tsx';
import { strengthName } from '../../game-view/wording.ts';
import { laterTexts } from '../../i18n/texts.ts';
import { useServices } from '../../services/context.ts';
import type { SheetProps } from '../../services/sheets.ts';
import { isInProgress } from '../../services/storage/saved-game.ts';
import { SIDE_CHOICES } from '../../services/storage/settings.ts';
import { opponentWith, strengthOf } from '../../session/players.ts';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const RIVALS = ['computer', 'here'] as const;

/** It opens with the last choice, so that two taps start the same kind of game again. */
export default function NewGameSheet({ current, onStart, onClose }: SheetProps<'new-game'>) {
  const { newGame: words, game, play, shell } = laterTexts();
  const { store } = useServices();
  const last = store.settings.peek();
  const [rival, setRival] = useState<(typeof RIVALS)[number]>(
    strengthOf(last.opponent) ? 'computer' : 'here',
  );
  const [strength, setStrength] = useState(strengthOf(last.opponent) ?? STRENGTH_OF_LEVEL.easy);
  const [side, setSide] = useState(last.side);
  const [rules, setRules] = useState(() => rulesFrom((_, name) => last[name]));
  const masterEstimates = strength === STRENGTH_OF_LEVEL.master && !VARIANTS[rules.variant].solved;

  function start() {
    store.changeSettings({ ...rules, side, opponent: opponentWith(rival === 'computer' ? strength : null) });
    onStart();
  }

  return (
    <Dialog title={play.newGame} onSubmit={start} onClose={onClose}>
      <div class="choices">
        <Choice
          legend={words.who}
          values={RIVALS}
          value={rival}
          label={(kind) => words.rivals[kind]}
          onChange={setRival}
        />
        {rival === 'computer' && (
          <>
            <Choice
              legend={game.players.opponent}
              help={masterEstimates ? words.masterEstimates : undefined}
              layout="tight"
              values={Object.values(STRENGTH_OF_LEVEL)}
              value={strength}
              label={strengthName}
              onChange={setStrength}
            />
            <Choice
              legend={words.side}
              layout="row"
              values={SIDE_CHOICES}
              value={side}
              label={(choice) => (choice === 'random' ? words.random : game.sides[choice])}
              onChange={setSide}
            />
          </>
        )}
        <RuleChoices rules={rules} onChange={setRules} />
      </div>
      <div class="dialog-buttons">
        <p>{isInProgress(current) && words.kept}</p>
        <button type="button" class="button" onClick={onClose}>
          {shell.cancel}
        </button>
        <button type="submit" class="button primary" data-command="start">
          {words.start}
        </button>
      </div>
    </Dialog>
  );
}
