import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((app) => `Applications/${app}.app/Contents/MacOS/${app}`);
const WINDOWS_APPS = ['Google/Chrome', 'Chromium'].map((app) => `${app}/Application/chrome.exe`);

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function within(folders: (string | undefined)[], names: string[]): string[] {
  return folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
}

/** The browser that CHROMIUM_PATH names, else one on PATH, in the usual places, or installed by Playwright. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROMIUM_PATH) {
    if (isProgram(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(
      `CHROMIUM_PATH is set to ${env.CHROMIUM_PATH}, which is not a program. Correct or unset it.`,
    );
  }
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within([env.HOME, '/'], MAC_APPS),
    ...within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], WINDOWS_APPS),
    chromium.executablePath(),
  ].find(isProgram);
}

/** Starts that browser with its own traffic (updates, sync) turned off. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}
