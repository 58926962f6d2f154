import { type Call, replyTo } from './calls.ts';
import { chooseTurn } from './computer.ts';

const areas = {
  computer: () => ({ chooseTurn }),
  records: () => import('./records.ts'),
  coach: () => import('./coach.ts'),
  puzzles: () => import('./puzzles.ts'),
};

export type WorkerApi = { [Area in keyof typeof areas]: Awaited<ReturnType<(typeof areas)[Area]>> };

addEventListener('message', async ({ data }: MessageEvent<[id: number, ...call: Call]>) => {
  const [id, ...call] = data;
  postMessage({ id, ...(await replyTo(call, areas)) });
});
