import { download } from '../../../engine/exact/download.ts';
import { type Call, replyTo } from './calls.ts';
import { chooseTurn } from './computer.ts';
import { EXACT_VALUES_WANTED } from './exact-mark.ts';

const areas = {
  computer: () => ({ chooseTurn }),
  records: () => import('./records.ts'),
  coach: () => import('./coach.ts'),
  explorer: () => import('./explorer.ts'),
  puzzles: () => import('./puzzles.ts'),
};

export type WorkerApi = { [Area in keyof typeof areas]: Awaited<ReturnType<(typeof areas)[Area]>> };

// Outside a secure context there are no caches.
download.inBackground = () => self.caches?.open(EXACT_VALUES_WANTED).catch(() => undefined);

addEventListener('message', async ({ data }: MessageEvent<[id: number, ...call: Call]>) => {
  const [id, ...call] = data;
  postMessage({ id, ...(await replyTo(call, areas)) });
});
