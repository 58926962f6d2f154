import { THRESHOLDS } from '../../src/coach/grade.ts';
import { type Figures, givesUp, lossOf } from './figures.ts';

/** The shares that may be missed, of real errors and of sound turns. */
const ALLOWED = { missed: 0.03, falseAlarms: 0.02 };
const BLUNDERS_THAT_ARE_REAL = 0.99;

function hundredths(from: number, to: number): number[] {
  return Array.from(
    { length: Math.round(100 * (to - from)) + 1 },
    (_, step) => Math.round(100 * from + step) / 100,
  );
}

/**
 * For a mistake, the threshold at which the worse of the two rates is lowest against what it is allowed; of several,
 * the middle one. For a blunder, the lowest from which nearly all are real errors.
 */
export function chooseThresholds(turns: readonly Figures[]): typeof THRESHOLDS {
  const [errors, sound] = [turns.filter(givesUp), turns.filter((turn) => !givesUp(turn))];
  const reaching = (among: readonly Figures[], threshold: number) =>
    among.filter((turn) => lossOf(turn) >= threshold).length;
  const strain = (threshold: number) =>
    Math.max(
      (1 - reaching(errors, threshold) / errors.length) / ALLOWED.missed,
      reaching(sound, threshold) / sound.length / ALLOWED.falseAlarms,
    );
  const candidates = hundredths(THRESHOLDS.inaccuracy + 0.01, 0.5);
  const least = Math.min(...candidates.map(strain));
  const best = candidates.filter((threshold) => strain(threshold) === least);
  const blunder = hundredths(0.8, 1).find(
    (threshold) => reaching(errors, threshold) >= BLUNDERS_THAT_ARE_REAL * reaching(turns, threshold),
  );
  return { ...THRESHOLDS, mistake: best[best.length >> 1] ?? THRESHOLDS.mistake, blunder: blunder ?? 1 };
}
