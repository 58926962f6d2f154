import { chromium, type LaunchOptions } from '@playwright/test';
import { findProgram } from './program.ts';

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

/** The browser that CHROMIUM_PATH names, else one on PATH, in the usual places, or installed by Playwright. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findProgram(
    {
      setting: 'CHROMIUM_PATH',
      commands: COMMANDS,
      mac: MAC_APPS,
      windows: WINDOWS_APPS,
      elsewhere: [chromium.executablePath()],
    },
    env,
  );
}

/** Starts that browser with its own traffic (updates, sync) turned off. Without a GPU, emulating one is the slower way to draw. */
export function launchOptions({ gpu = true } = {}): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      ...(gpu ? [] : ['--disable-gpu']),
    ],
  };
}

/** The same with Chromium's headless shell, if that is on PATH and no browser is named. It takes half the time. */
export function quickLaunchOptions(): LaunchOptions {
  const places = { setting: 'CHROMIUM_PATH', commands: ['chromium-headless-shell'], mac: [], windows: [] };
  const options = launchOptions({ gpu: false });
  return { ...options, executablePath: findProgram(places, process.env) ?? options.executablePath };
}
