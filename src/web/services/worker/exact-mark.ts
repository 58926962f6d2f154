/** An empty cache of this name tells the service worker that the exact values have been wanted on this device. */
export const EXACT_VALUES_WANTED = 'dokuz-tas exact';
