// What the smart board's bar and the layer over the board share.
import { signal } from '@preact/signals';
import type { Sketch } from './sketch.ts';

/** Whether a finger draws, rather than plays. */
export const isPenOn = signal(false);
export const sketch = signal<Sketch | null>(null);
/** How many sketch layers are shown: none on a screen without a board. */
export const layerCount = signal(0);
