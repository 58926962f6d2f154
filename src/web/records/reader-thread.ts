import { Reader, type ReadingRequest } from './reading.ts';

const reader = new Reader();

addEventListener('message', ({ data }: MessageEvent<ReadingRequest>) => postMessage(reader.answer(data)));
