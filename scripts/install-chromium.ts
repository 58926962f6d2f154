// Makes sure that the browser tests have a browser: finds one, else installs one, else says what to do.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

const ADVICE = `The browser tests need Chromium or Chrome. None was found, and none could be installed.
Do one of these, then run "npm test" again:
  Debian          sudo apt-get install chromium
  any system      install Google Chrome from https://www.google.com/chrome/
  if you have one set CHROMIUM_PATH to the full path of its program`;

function installers(): string[] {
  const isRoot = process.getuid?.() === 0;
  // Ubuntu's package of that name only points to a snap, which containers cannot run.
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const apt =
    'apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium';
  const playwright = `npx playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`;
  return isRoot && isDebian ? [apt, playwright] : [playwright];
}

function provideChromium(): string {
  for (const command of installers()) {
    if (findChromium()) break;
    console.log(`No Chromium or Chrome found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  const path = findChromium();
  if (!path) throw new Error(ADVICE);
  return path;
}

try {
  console.log(`Browser: ${provideChromium()}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
