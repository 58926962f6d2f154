/** How the shipped values are waited for. By default to the end, so that a seed always gives the same turn. */
export const download: {
  /** Once set, work goes on by estimate until the values are in, or if they are refused. Called as they are sent for. */
  inBackground?: () => void;
} = {};
