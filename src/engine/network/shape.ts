// The kernels import this file too, so it holds nothing but whole numbers.

/** As many as heads.ts names. */
export const NETWORK_COUNT = 11;

/** The inputs, of which `ACTIVE` are on in any position. */
export const INPUTS = 604;
export const ACTIVE = 23;

/** Every layer is worked on in tiles of this many units, which fill the processor's vector registers. */
export const TILE = 32;

/** The first layer. Its tiles are clamped to 0..1 and multiplied in pairs. */
export const FIRST_TILES = 12;
export const PRODUCTS = (FIRST_TILES * TILE) >> 1;

// Where each layer begins among a network's weights. The first is stored by tile, input and unit. The others
// have one tile each, and are stored by input and unit, with the biases as a last input.
export const SECOND_LAYER = FIRST_TILES * INPUTS * TILE;
export const THIRD_LAYER = SECOND_LAYER + (PRODUCTS + 1) * TILE;
export const OUTPUT_LAYER = THIRD_LAYER + (TILE + 1) * TILE;
export const WEIGHTS = OUTPUT_LAYER + (TILE + 1) * TILE;

/** A weight is a whole number of 32nds, up to `LARGEST_WEIGHT` of them either way. */
export const WEIGHT_BITS = 5;
export const LARGEST_WEIGHT = 42;

/** Past the first layer, a value is a whole number of 256ths. */
export const VALUE_BITS = 8;
