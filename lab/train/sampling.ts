import { STAGES, stageIndex } from '../../src/engine/network/heads.ts';
import { enemyLeft, makeTally, ownHand, ownLeft, placementsLeft } from '../../src/engine/tally.ts';
import { type Random, seededRandom } from '../../src/rules/random.ts';
import { FEWEST_STONES } from '../../src/rules/variants.ts';
import { SAMPLE_WORDS, type Samples, shuffle, writePosition } from './samples.ts';
import { Walker } from './walker.ts';

export const START = { own: 0, enemy: 0, tally: makeTally(9, 9, 9, 9) };
const LONGEST_SHUFFLE = 10;
const LONGEST_WALK = 9;

/** By the lead in stones: the share of such positions that is kept. A large lead has little to teach. */
const KEPT = [1, 1, 0.6, 0.4, 0.3, 0.15, 0.1];

/** How many walks leave each position of a game, by stage. The game itself costs more than they do. */
const WALKS = [14, 10, 3];

/**
 * Positions of one stage, like those that a search meets: from each position of a game between shallow
 * players, short walks of turns that are partly sensible and partly random. They come in random order.
 */
export function drawPositions(stage: number, length: number, seed: number): Samples {
  const random = seededRandom(seed * STAGES.length + stage);
  const samples = new Int32Array(SAMPLE_WORDS * length);
  let drawn = 0;
  const keep = ({ own, enemy, tally }: Walker) => {
    const left = placementsLeft(tally);
    // There are few positions with few stones, and every walk would bring them again.
    const share =
      (ownLeft(tally) + enemyLeft(tally) < 8 ? 0.3 : KEPT[Math.abs(ownLeft(tally) - enemyLeft(tally))]) *
      (left > 14 ? 0.1 : left > 12 ? 0.6 : 1);
    if (drawn < length && stageIndex(left) === stage && random() < share)
      writePosition(samples, drawn++, own, enemy, left);
  };
  for (let games = 0; drawn < length; games++) {
    const flying = games % 3 > 0;
    const [game, walk] = [new Walker(flying, random), new Walker(flying, random)];
    const noise = 20 + 60 * random();
    game.goTo(START);
    do {
      const left = placementsLeft(game.tally);
      if (stageIndex(left) > stage) break;
      const reachesStage = stageIndex(Math.max(left - LONGEST_WALK / 2, 0)) >= stage;
      for (let walks = reachesStage ? WALKS[stage] : 0; walks > 0; walks--) {
        walk.goTo(game);
        for (let steps = 0; steps < LONGEST_WALK && stepLoosely(walk, stage, random); steps++) keep(walk);
      }
    } while (stepInGame(game, noise, random));
  }
  shuffle(samples, random);
  return samples;
}

/** Shallow players seldom get to an endgame, so a game that stalls or is blocked goes on with a stone less. */
export function stepInGame(game: Walker, noise: number, random: Random): boolean {
  const isOpening = ownHand(game.tally) >= 8;
  const depth = random() < (isOpening ? 0.4 : 0.03) ? 0 : isOpening ? 1 : 2;
  if (game.quiet < LONGEST_SHUFFLE && game.step(depth, noise)) return true;
  return ownLeft(game.tally) >= FEWEST_STONES && game.thinOut();
}

function stepLoosely(walk: Walker, stage: number, random: Random): boolean {
  const isPast = stageIndex(placementsLeft(walk.tally)) > stage;
  return !isPast && walk.step(random() < 0.4 ? 0 : 1, 60);
}
