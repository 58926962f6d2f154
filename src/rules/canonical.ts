import { repetitionKey } from './position.ts';
import { mapPosition, mapSet, SYMMETRY_COUNT, type Symmetry } from './symmetry.ts';
import type { PointSet, Position } from './vocabulary.ts';

/** The symmetry that makes `first` least, and then `second`. It turns all images of a position into the same one. */
export function canonicalSymmetry(first: PointSet, second: PointSet): Symmetry {
  let best = 0;
  let least = first;
  for (let symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
    const image = mapSet(symmetry, first);
    if (image < least || (image === least && mapSet(symmetry, second) < mapSet(best, second))) {
      best = symmetry;
      least = image;
    }
  }
  return best;
}

/** Equal for positions that are the same but for a symmetry. */
export function canonicalKey(position: Position): string {
  let least = position;
  for (let symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
    const image = mapPosition(symmetry, position);
    const order = image.stones.white - least.stones.white || image.stones.black - least.stones.black;
    if (order < 0) least = image;
  }
  return repetitionKey(least);
}
