import { estimateAll } from '../../coach/estimate.ts';
import { gradeAgainst } from '../../coach/grade.ts';
import { hintFor } from '../../coach/hint.ts';
import { reviewTurns, summaryOf } from '../../coach/review.ts';
import { bestJudge, type Judge } from '../../engine/judge.ts';
import { Game } from '../../rules/game.ts';
import { replayed } from '../play/match.ts';
import type { CoachMessage, Finding, Reply, Task } from './requests.ts';

const NODES_OF_ESTIMATES = [60_000, 1_000_000];

let latest = 0;

/** Works in slices and listens between them, so that a new request ends the old one and the network stays loaded. */
export async function serve(message: CoachMessage): Promise<void> {
  const { id } = message;
  // Requests that waited for this module to load may arrive out of order.
  latest = Math.max(latest, id);
  if (!message.task) return;
  const game = replayed(Game.begin(message.rules, message.start), message.turns);
  const findings = findingsOf(await bestJudge(game), game, message.task);
  for (let done = false; !done; ) {
    await new Promise((resume) => setTimeout(resume));
    if (latest !== id) return;
    const { value } = findings.next();
    done = !value;
    postMessage({ id, finding: value ?? null } satisfies Reply);
  }
}

function* findingsOf(judge: Judge, game: Game, task: Task): Generator<Finding, undefined> {
  if (task.kind === 'hint') yield hintFor(judge, game, task.among);
  else if (task.kind === 'attempt') yield gradeAgainst(judge, game, task.turn, task.rival);
  else if (task.kind === 'estimates') {
    for (const nodes of NODES_OF_ESTIMATES) yield estimateAll(judge, game, nodes);
  } else {
    const turns = [...task.known];
    for (const turn of reviewTurns(judge, game, turns.length)) {
      turns.push(turn);
      yield { turn, summary: summaryOf(turns) };
    }
  }
}
