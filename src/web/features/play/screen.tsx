import { useAfterPaint } from '../../game-view/effects.ts';
import { GameView } from '../../game-view/game-view.tsx';
import { viewModelOf } from '../../game-view/model.ts';
import { MoveList } from '../../game-view/move-list.tsx';
import { linkFaultText } from '../../game-view/wording.ts';
import { texts } from '../../i18n/texts.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { strengthOf } from '../../session/players.ts';
import { Alert } from '../../ui/alert.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useAdviser } from './advice.ts';
import { BackupNotice } from './backup-notice.tsx';
import { commandsOf } from './commands.ts';
import { useDrawOffer } from './draw-offer.ts';
import type { GameInPlay } from './game-in-play.ts';
import { GamesInProgress, GamesInProgressCount, rowsOf } from './games-in-progress.tsx';
import { useHint } from './hint.ts';
import { useGameInPlay } from './use-game-in-play.ts';

export default function PlayScreen() {
  const { variants, status: words } = texts().game;
  const { play, linkFault, dropLink } = useGameInPlay();
  const session = play.session.value;
  const { rules } = session.game;
  const adviser = useAdviser(session.game);
  const model = adviser.shownIn(viewModelOf(session, play.dispatch));
  const rows = rowsOf(play);
  const commands = [
    ...commandsOf(play, useHint(session, adviser), useDrawOffer(model, adviser)),
    ...rows.flatMap(({ resume, discard }) => [resume, discard]),
  ];
  const remark = model.status.result ? whyUnscored(play.saved.value) : undefined;
  return (
    <Screen
      home
      title={variants[rules.variant]}
      subtitle={rules.flying ? undefined : words.flyingOff}
      tool={<GamesInProgressCount rows={rows} />}
    >
      <GameView model={{ ...model, commands, status: { ...model.status, remark } }}>
        {linkFault && <Alert text={linkFaultText(linkFault)} onDismiss={dropLink} />}
        <BackupNotice game={play.saved.value} />
        <GamesInProgress rows={rows} />
        <Moves play={play} />
      </GameView>
    </Screen>
  );
}

function Moves({ play }: { play: GameInPlay }) {
  const { game, viewed } = useAfterPaint(play.session.value);
  return (
    <MoveList
      game={game}
      shown={(viewed ?? game).turnCount}
      onShow={(turnCount) => play.dispatch({ type: 'view', turnCount })}
    />
  );
}

function whyUnscored({ opponent, scoring }: SavedGame): string | undefined {
  const isUnscored = strengthOf(opponent) && (scoring === 'never' || scoring === 'spent');
  return isUnscored ? texts().play.unscored[scoring] : undefined;
}
