import { KERNEL_BINARY } from './kernel-binary.ts';
import { ACTIVE, TILE, WEIGHTS } from './shape.ts';

/** Runs the networks: write `inputs`, call `run` with a network's index, read `outputs`. */
export interface Kernel {
  readonly inputs: Int32Array;
  readonly outputs: Int16Array;
  readonly run: (network: number) => void;
}

interface Exports extends Record<'networks' | 'inputs' | 'outputs', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  prepare(network: number): void;
  run(network: number): void;
}

/** Rejects where WebAssembly or its vector instructions are missing or forbidden. */
export async function simdKernel(weights: Int16Array): Promise<Kernel> {
  const binary = Uint8Array.from(atob(KERNEL_BINARY), (byte) => byte.charCodeAt(0));
  const { instance } = await WebAssembly.instantiate(binary);
  const { memory, networks, inputs, outputs, prepare, run } = instance.exports as unknown as Exports;
  new Int16Array(memory.buffer, networks.value, weights.length).set(weights);
  for (let network = 0; network < weights.length / WEIGHTS; network++) prepare(network);
  return {
    inputs: new Int32Array(memory.buffer, inputs.value, ACTIVE),
    outputs: new Int16Array(memory.buffer, outputs.value, TILE),
    run,
  };
}
