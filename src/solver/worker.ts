import { parentPort, workerData } from 'node:worker_threads';
import { DokuzTasError } from '../rules/error.ts';
import type { TableSet } from './catalogue.ts';
import { type Job, runJob } from './jobs.ts';

const { set, job } = workerData as { set: TableSet; job: Job };
try {
  runJob(set, job);
} catch (error) {
  // A thrown error would lose its class on the way to the other thread.
  if (!(error instanceof DokuzTasError)) throw error;
  parentPort?.postMessage({ code: error.code, message: error.message });
}
