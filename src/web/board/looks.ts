/** Each has its colours in looks.css. */
export const LOOKS = ['wood', 'school', 'marble'] as const;
export type Look = (typeof LOOKS)[number];
