import type { Verdict } from '../../rules/verdict.ts';
import type { PointSet } from '../../rules/vocabulary.ts';
import type { Tally } from '../tally.ts';
import { DISTANCE_OUTPUT, firstOutput, LOSS_OUTPUT, networkFor, outputAt, WIN_OUTPUT } from './heads.ts';
import { writeInputs } from './inputs.ts';
import type { Kernel } from './kernel.ts';

/** Exact verdicts for the side to move, where they are known. */
export interface Verdicts {
  verdictOf(own: PointSet, enemy: PointSet, tally: Tally): Verdict | null;
}

/** A look-up costs as much as the network does, so none is made where the network is as sure as this. */
const SURE = outputAt(6);

/** What the networks say of a position, put right by its exact value where there is one. It allocates nothing. */
export class Reading {
  win = 0;
  loss = 0;
  distance = 0;
  readonly kernel: Kernel;
  private readonly flying: boolean;
  private readonly verdicts: Verdicts | null;

  constructor(kernel: Kernel, flying: boolean, verdicts: Verdicts | null) {
    this.kernel = kernel;
    this.flying = flying;
    this.verdicts = verdicts;
  }

  read(own: PointSet, enemy: PointSet, tally: Tally): void {
    const { kernel, flying } = this;
    writeInputs(own, enemy, tally, kernel.inputs, 0);
    kernel.run(networkFor(flying, tally));
    this.win = kernel.outputs[firstOutput(flying) + WIN_OUTPUT];
    this.loss = kernel.outputs[firstOutput(flying) + LOSS_OUTPUT];
    this.distance = kernel.outputs[firstOutput(flying) + DISTANCE_OUTPUT];
    if (this.verdicts === null || Math.min(Math.abs(this.win), Math.abs(this.loss)) >= SURE) return;
    const verdict = this.verdicts.verdictOf(own, enemy, tally);
    if (verdict === null) return;
    this.win = verdict > 0 ? Math.max(this.win, SURE) : Math.min(this.win, -SURE);
    this.loss = verdict < 0 ? Math.max(this.loss, SURE) : Math.min(this.loss, -SURE);
  }
}
