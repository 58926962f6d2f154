import { useEffect, useState } from 'preact/hooks';
import type { EstimatedTurn, Verdict } from '../../coach/estimate.ts';
import { makeTurn } from '../../notation/turn.ts';
import type { Game } from '../../rules/game.ts';
import type { Point, Rules, Turn } from '../../rules/vocabulary.ts';
import type { Flow } from '../play/flow.ts';
import { Spelt } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import { VERDICT_SIGNS } from './annotate.tsx';
import { Caveat } from './caveat.tsx';
import { coach } from './coach.ts';
import { useCoachTexts } from './texts/index.ts';

export interface Estimates {
  /** Every legal turn, the best first; none until the coach has answered. */
  readonly turns: readonly EstimatedTurn[];
  readonly stage: 'running' | 'failed' | 'done';
  retry(): void;
}

type Found = Omit<Estimates, 'retry'> & { readonly game: Game };

export function useEstimates(game: Game): Estimates {
  const [found, setFound] = useState<Found | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (game.outcome) return undefined;
    let turns: readonly EstimatedTurn[] = [];
    const tell = (stage: Estimates['stage']) => setFound({ game, turns, stage });
    tell('running');
    return coach.ask(
      game,
      { kind: 'estimates' },
      {
        onFinding(deeper) {
          turns = deeper;
          tell('running');
        },
        onDone: () => tell('done'),
        onFailure: () => tell('failed'),
      },
    );
  }, [game, tries]);
  const { turns = [], stage = game.outcome ? 'done' : 'running' } = found?.game === game ? found : {};
  return { turns, stage, retry: () => setTries(tries + 1) };
}

/** For each point that can be tapped next, the verdict of the best turn that goes on with it. */
export function verdictsByPoint(turns: readonly EstimatedTurn[], { match: { open }, selected }: Flow) {
  const nextPoint = ({ from, to, take }: Turn): Point | null => {
    if (open) return from === open.from && to === open.to ? take : null;
    if (selected) return from === selected ? to : null;
    return from ?? to;
  };
  const verdicts = new Map<Point, Verdict>();
  for (const { turn, verdict } of turns) {
    const point = nextPoint(turn);
    if (point && !verdicts.has(point)) verdicts.set(point, verdict);
  }
  return verdicts;
}

interface EstimatesProps {
  rules: Rules;
  estimates: Estimates;
  onPlay(turn: Turn): void;
}

export function EstimatesCard({ rules, estimates, onPlay }: EstimatesProps) {
  const { loading } = useTexts();
  const { analysis, verdicts, failed } = useCoachTexts();
  const { turns, stage, retry } = estimates;
  return (
    <section class="card estimates" aria-labelledby="estimates-title" aria-busy={stage === 'running'}>
      <div class="card-head">
        <h2 id="estimates-title">{analysis.turns}</h2>
        {stage === 'running' && <span class="thinking" />}
      </div>
      <Caveat rules={rules} />
      {stage === 'failed' ? (
        <div class="trouble">
          <p role="alert">{failed}</p>
          <button type="button" class="button" onClick={retry}>
            {loading.retry}
          </button>
        </div>
      ) : (
        <ol>
          {turns.map(({ turn, verdict, provedIn }) => (
            <li key={makeTurn(turn)}>
              <button type="button" class={verdict} onClick={() => onPlay(turn)}>
                <span class="sign" aria-hidden="true">
                  {VERDICT_SIGNS[verdict]}
                </span>
                <b>
                  <Spelt text={makeTurn(turn)} />
                </b>{' '}
                {verdicts[verdict]} <small>{provedIn === null ? analysis.estimated : analysis.proved}</small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
