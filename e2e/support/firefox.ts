import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Marionette's messages: each is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let rest = Buffer.alloc(0);
  for await (const chunk of socket) {
    rest = Buffer.concat([rest, chunk]);
    for (let colon = rest.indexOf(':'); colon > 0; colon = rest.indexOf(':')) {
      const end = colon + 1 + Number(rest.toString('utf8', 0, colon));
      if (rest.length < end) break;
      yield JSON.parse(rest.toString('utf8', colon + 1, end));
      rest = rest.subarray(end);
    }
  }
}

/** A real Firefox, driven through its own Marionette, because Playwright drives only its own, newer build. */
export class Firefox {
  static async start(program, profile, preferences) {
    mkdirSync(profile, { recursive: true });
    const lines = Object.entries({ ...preferences, 'marionette.port': 0 }).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    const child = spawn(program, ['--headless', '--marionette', '--no-remote', '--profile', profile], {
      // Newer versions ask for this before they show a test their console.
      env: { ...process.env, MOZ_REMOTE_ALLOW_SYSTEM_ACCESS: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    const portFile = join(profile, 'MarionetteActivePort');
    while (!existsSync(portFile) || !readFileSync(portFile, 'utf8')) {
      if (child.exitCode !== null) throw new Error(`${program} did not start:\n${complaints}`);
      await sleep(100);
    }
    const socket = connect(Number(readFileSync(portFile, 'utf8')), '127.0.0.1');
    const firefox = Object.assign(new Firefox(), { child, socket, messages: messagesOf(socket) });
    await firefox.messages.next();
    const { capabilities } = await firefox.send('WebDriver:NewSession');
    firefox.version = capabilities.browserVersion;
    return firefox;
  }

  async send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, command, parameters]);
    this.socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await this.messages.next()).value;
    if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
    return result;
  }

  open(url) {
    return this.send('WebDriver:Navigate', { url });
  }

  async evaluate(run, ...args) {
    return (await this.send('WebDriver:ExecuteScript', { script: `return (${run})(...arguments)`, args }))
      .value;
  }

  textsOf(selector) {
    return this.evaluate(
      (all) => [...document.querySelectorAll(all)].map((part) => part.textContent),
      selector,
    );
  }

  /** With the mouse, at the middle of the element. */
  async click(selector) {
    const { value: origin } = await this.send('WebDriver:FindElement', {
      using: 'css selector',
      value: selector,
    });
    const actions = [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.send('WebDriver:PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** The errors that the scripts of a site have left uncaught since Firefox started. */
  async faultsOf(site) {
    await this.send('Marionette:SetContext', { value: 'chrome' });
    const faults = await this.evaluate(
      (address) =>
        Services.console
          .getMessageArray()
          .filter(
            (entry) => entry instanceof Ci.nsIScriptError && entry.flags === Ci.nsIScriptError.errorFlag,
          )
          .filter(
            ({ sourceName, category }) =>
              sourceName.startsWith(address) && /javascript|worker/i.test(category),
          )
          .map(({ errorMessage }) => errorMessage),
      site,
    );
    await this.send('Marionette:SetContext', { value: 'content' });
    return faults;
  }

  async close() {
    const exited = once(this.child, 'exit');
    await this.send('Marionette:Quit', { flags: ['eForceQuit'] });
    this.socket.destroy();
    await exited;
  }
}
