import type { Column } from '../session/session.ts';
import type { Settings } from './storage/settings.ts';

export type Cue = 'stone' | 'mill' | 'capture' | 'refusal' | 'warning' | 'hurry' | Column;

/** A struck note: when it starts within its cue, its pitch in hertz, how long it rings, how loud it is. */
type Note = readonly [start: number, pitch: number, ring: number, volume: number];

function tune(...pitches: number[]): Note[] {
  return pitches.map((pitch, index) => [index * 0.13, pitch, 0.7, 0.09]);
}

/** Wood is a few unrelated pitches that die at once. */
function knock(start: number, pitch: number): Note[] {
  return [
    [start, pitch, 0.1, 0.26],
    [start, pitch * 2.7, 0.05, 0.12],
    [start, pitch * 6.1, 0.025, 0.06],
  ];
}

/** Each cue's notes, and the seconds until the next cue. They keep step with the board's animations. */
const SOUNDS: Readonly<Record<Cue, { notes: readonly Note[]; length: number }>> = {
  stone: { notes: knock(0.17, 240), length: 0.26 },
  mill: { notes: tune(659, 988), length: 0.26 },
  capture: { notes: [...knock(0, 380), ...knock(0.07, 300)], length: 0.3 },
  refusal: { notes: [[0, 170, 0.14, 0.12]], length: 0 },
  warning: { notes: tune(880, 698), length: 0.3 },
  hurry: { notes: tune(1175, 1175, 1175), length: 0.4 },
  wins: { notes: tune(523, 659, 784, 1047), length: 0 },
  draws: { notes: tune(523, 523), length: 0 },
  losses: { notes: tune(440, 349, 294), length: 0 },
};

/** In milliseconds. Most cues are not felt, so that a buzz means something. */
const BUZZES: Partial<Record<Cue, number>> = { stone: 6, mill: 25, refusal: 15, hurry: 120, wins: 60 };

let audio: AudioContext | undefined;

export function playCues(cues: readonly Cue[], { sound, vibration }: Settings): void {
  // Before the first gesture a browser would hold the sounds back and play them all later.
  if (cues.length === 0 || navigator.userActivation?.hasBeenActive === false) return;
  const buzz = Math.max(...cues.map((cue) => BUZZES[cue] ?? 0));
  if (vibration && buzz > 0) navigator.vibrate?.(buzz);
  if (sound) playSounds(cues);
}

function playSounds(cues: readonly Cue[]): void {
  // Opening the audio device blocks the page for a moment, so it waits until the first stone is drawn.
  if ('AudioContext' in window) audio ??= new AudioContext();
  if (!audio) return;
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  let time = audio.currentTime;
  for (const cue of cues) {
    for (const note of SOUNDS[cue].notes) strike(audio, time, note);
    time += SOUNDS[cue].length;
  }
}

function strike(context: AudioContext, time: number, [offset, pitch, ring, volume]: Note): void {
  const start = time + offset;
  const tone = new OscillatorNode(context, { frequency: pitch });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + 0.003);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + ring);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + ring);
}
