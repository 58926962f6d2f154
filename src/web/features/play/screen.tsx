import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { GameView } from '../../game-view/game-view.tsx';
import { type GameViewModel, viewModelOf } from '../../game-view/model.ts';
import { MoveList } from '../../game-view/move-list.tsx';
import { ruleNotes } from '../../game-view/wording.ts';
import { texts } from '../../i18n/texts.ts';
import { friendRows } from '../../services/friend-games.ts';
import { strengthOf } from '../../session/players.ts';
import { resultIn } from '../../session/session.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Addition, AdditionProps } from './addition.ts';
import { useAdviser } from './advice.ts';
import { commandsOf } from './commands.ts';
import { useDrawOffer } from './draw-offer.ts';
import { type EpilogueFindings, type EpilogueProps, whyUnscored } from './game-over.ts';
import { type HintWordingLoader, useHint } from './hint.ts';
import type { LinkAlertProps } from './link-alert.tsx';
import { TodayCard, useTodayItems } from './today-card.tsx';
import { useGameInPlay } from './use-game-in-play.ts';

/** The parts whose code arrives only when a game needs them. */
interface LaterParts {
  Epilogue: FunctionComponent<EpilogueProps>;
  Clocks: FunctionComponent<AdditionProps>;
  PairView: FunctionComponent<AdditionProps>;
  GamesInProgress: FunctionComponent<AdditionProps>;
  LinkAlert: FunctionComponent<LinkAlertProps>;
  loadHintWording: HintWordingLoader;
}

export default function PlayScreen({
  Epilogue,
  Clocks,
  PairView,
  GamesInProgress,
  LinkAlert,
  loadHintWording,
}: LaterParts) {
  const { variants } = texts().game;
  const { play, linkFault, dropLink } = useGameInPlay();
  const session = play.session.value;
  const { game } = session;
  const { rules } = game;
  const saved = play.saved.value;
  const [result, strength] = [resultIn(session), strengthOf(saved.opponent)];
  const [findings, setFindings] = useState<EpilogueFindings | null>(null);
  const epilogue = findings?.game === game && !session.viewed ? findings : null;
  const adviser = useAdviser(game);
  const model = adviser.shownIn(viewModelOf(session, play.dispatch));
  const hasOthers = play.others.value.length + friendRows.value.length > 0;
  const today = useTodayItems();
  const commands = [
    ...commandsOf(play, useHint(session, adviser, loadHintWording), useDrawOffer(model, adviser)),
    ...(epilogue?.commands ?? []),
    ...today.map(({ command }) => command),
  ];
  const remark = model.status.result ? (whyUnscored(saved) ?? epilogue?.remark) : undefined;
  const [clocks, setClocks] = useState<Addition | null>(null);
  const [pair, setPair] = useState<Addition | null>(null);
  const [others, setOthers] = useState<Addition | null>(null);
  const additions = [clocks?.id === saved.id ? clocks : null, pair, others].filter(
    (addition) => addition !== null,
  );
  const plain: GameViewModel = {
    ...model,
    commands,
    status: { ...model.status, remark },
    nearSide: saved.pair && saved.side,
  };
  return (
    <Screen
      home
      title={variants[rules.variant]}
      subtitle={[
        play.isRated && texts().play.rating.rated,
        play.isStrict && texts().play.strict,
        ...ruleNotes(rules),
      ]
        .filter(Boolean)
        .join(' · ')}
      tool={additions.map((addition) => addition.tool?.())}
    >
      <GameView model={additions.reduce((shown, addition) => addition.shownIn(shown), plain)}>
        {saved.timeControl && <Clocks key={saved.id} play={play} onReady={setClocks} />}
        {saved.pair && <PairView play={play} onReady={setPair} />}
        {linkFault && <LinkAlert fault={linkFault} onDismiss={dropLink} />}
        {result && strength && <Epilogue {...{ play, game, result, strength }} onFindings={setFindings} />}
        {hasOthers && <GamesInProgress play={play} onReady={setOthers} />}
        <MoveList
          game={game}
          shown={model.scene.game.turnCount}
          onShow={(turnCount) => play.dispatch({ type: 'view', turnCount })}
        />
        <TodayCard items={today} />
      </GameView>
    </Screen>
  );
}
