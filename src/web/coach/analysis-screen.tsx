import { useState } from 'preact/hooks';
import type { Game } from '../../rules/game.ts';
import { LEVELS, type Level } from '../../rules/vocabulary.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import { backToGame, openScreen } from '../more/navigation.ts';
import type { ScreenProps } from '../more/screens.ts';
import { addStyles } from '../more/styles.ts';
import { answer, type Flow, flowOf, type Happening } from '../play/flow.ts';
import { linkedMatch } from '../play/match.ts';
import { sceneOf } from '../play/scene.ts';
import { statusOf } from '../play/words.ts';
import { Dialog } from '../screen/dialog.tsx';
import { MoveList } from '../screen/move-list.tsx';
import { Spelt } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import css from './analysis.css?inline';
import { annotate } from './annotate.tsx';
import { EstimatesCard, useEstimates, verdictsByPoint } from './estimates.tsx';
import { backToMain, type Lines, linesOf, sharedTurns, showing, shownGame, withTurn } from './lines.ts';
import { keyOf } from './reviewing.ts';
import { useCoachTexts } from './texts/index.ts';
import { Tool, Tools } from './tools.tsx';
import { lineText, outlookText } from './wording.ts';

addStyles(css);

interface State {
  readonly lines: Lines;
  readonly flow: Flow;
}

function stateOf(lines: Lines, happening: Happening): State {
  return { lines, flow: flowOf(linkedMatch(shownGame(lines), 'human'), happening) };
}

/** The lines of the latest analysis, which are still there after a visit to another screen. */
let latest: { key: string; lines: Lines } | undefined;

/** `topic` is the number of turns to show at first. */
export function Screen({ table, match = table.match, topic }: ScreenProps) {
  const texts = useTexts();
  const words = useCoachTexts();
  const { analysis } = words;
  const [key] = useState(() => `${topic} ${keyOf(match.game)}`);
  const [{ lines, flow }, setState] = useState(() => {
    const first = topic && /^\d+$/.test(topic) ? Number(topic) : undefined;
    return stateOf(latest?.key === key ? latest.lines : linesOf(match.game, first), 'opened');
  });
  latest = { key, lines };
  const [choosing, setChoosing] = useState(false);
  const { game } = flow.match;
  const estimates = useEstimates(game);

  const go = (next: Lines) => setState(stateOf(next, 'viewed'));
  const show = (turnCount: number) => go(showing(lines, turnCount));
  function act(step: (now: Flow) => Flow) {
    setState((now) => {
      const next = step(now.flow);
      const turn = next.match.game !== now.flow.match.game && next.match.game.lastTurn;
      return { lines: turn ? withTurn(now.lines, turn) : now.lines, flow: next };
    });
  }
  function playOut(level: Level) {
    table.openMatch(linkedMatch(game, level));
    backToGame();
  }

  const scene = sceneOf(flow);
  const usual = statusOf(texts, flow, scene);
  const best = estimates.turns.at(0);
  const outlook = best ? outlookText(texts, game.position.mover, best) : '';
  const line = lines.all[lines.current];
  return (
    <BoardFrame
      table={table}
      title={analysis.title}
      flow={flow}
      act={act}
      status={{ note: usual.warns || game.outcome ? usual.note : outlook }}
      annotations={annotate(words, { verdicts: verdictsByPoint(estimates.turns, flow) })}
    >
      <Tools steps={{ shown: lines.shown, last: line.turnCount, onShow: show }}>
        <Tool
          icon="setUp"
          label={words.setup.open}
          onClick={() => openScreen('setup', { match: flow.match })}
        />
        <Tool
          icon="play"
          label={analysis.playOut}
          disabled={Boolean(game.outcome)}
          onClick={() => setChoosing(true)}
        />
      </Tools>
      {lines.all.length > 1 && <LineChoice lines={lines} onChoose={go} />}
      <EstimatesCard
        rules={game.rules}
        estimates={estimates}
        onPlay={(turn) => act((now) => answer(now, turn))}
      />
      <MoveList game={line} shown={lines.shown} onShow={show} />
      {choosing && <LevelChoice game={game} onChoose={playOut} onClose={() => setChoosing(false)} />}
    </BoardFrame>
  );
}

const TURNS_IN_NAME = 2;

function LineChoice({ lines, onChoose }: { lines: Lines; onChoose(lines: Lines): void }) {
  const { analysis } = useCoachTexts();
  const [main, ...others] = lines.all;
  return (
    <nav class="card line-choice" aria-label={analysis.lines}>
      <button type="button" aria-current={lines.current === 0} onClick={() => onChoose(backToMain(lines))}>
        {analysis.mainLine}
      </button>
      {others.map((other, index) => {
        // Named from where it leaves the closest earlier line, so that no two names are the same.
        const parting = Math.max(
          ...[main, ...others.slice(0, index)].map((line) => sharedTurns(line, other)),
        );
        const round = Math.floor((parting + (other.start.mover === 'black' ? 1 : 0)) / 2) + 1;
        return (
          <button
            key={index}
            type="button"
            aria-current={lines.current === index + 1}
            onClick={() => onChoose({ ...lines, current: index + 1, shown: parting + 1 })}
          >
            {round}. <Spelt text={lineText(other.turns.slice(parting, parting + TURNS_IN_NAME))} />
          </button>
        );
      })}
    </nav>
  );
}

function LevelChoice({
  game,
  onChoose,
  onClose,
}: {
  game: Game;
  onChoose(level: Level): void;
  onClose(): void;
}) {
  const { opponents, sides, actions } = useTexts();
  const { analysis } = useCoachTexts();
  return (
    <Dialog title={analysis.against} onClose={onClose}>
      <p class="dialog-text">{analysis.yourSide(sides[game.position.mover])}</p>
      <div class="levels">
        {LEVELS.map((level) => (
          <button key={level} type="submit" class="button" onClick={() => onChoose(level)}>
            {opponents[level]}
          </button>
        ))}
      </div>
      <div class="dialog-buttons">
        <button type="submit" class="button">
          {actions.cancel}
        </button>
      </div>
    </Dialog>
  );
}
