import { findProgram } from './program.ts';

/** The browser that FIREFOX_PATH names, else one on PATH or in the usual places. */
export function findFirefox(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findProgram(
    {
      setting: 'FIREFOX_PATH',
      commands: ['firefox-esr', 'firefox', 'firefox.exe'],
      mac: ['Applications/Firefox.app/Contents/MacOS/firefox'],
      windows: ['Mozilla Firefox/firefox.exe'],
    },
    env,
  );
}
