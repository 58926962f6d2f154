import { spawnSync } from 'node:child_process';
import type { Edition } from '../src/web/site/document.tsx';

/** What a build knows beyond the source: when it last changed, and where SITE_URL says it will be hosted. */
export function readEdition(root: string, env: NodeJS.ProcessEnv = process.env): Edition {
  return {
    updated: lastCommitDate(root) ?? new Date(),
    siteUrl: env.SITE_URL ? readSiteUrl(env.SITE_URL) : undefined,
  };
}

function lastCommitDate(root: string): Date | null {
  const git = spawnSync('git', ['--git-dir=.git', 'log', '-1', '--format=%ct'], {
    cwd: root,
    encoding: 'utf8',
  });
  const seconds = Number.parseInt(git.stdout, 10);
  return Number.isNaN(seconds) ? null : new Date(seconds * 1000);
}

function readSiteUrl(text: string): string {
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) {
    throw new Error(`SITE_URL must be an address such as https://example.org/dokuz-tas/, not "${text}"`);
  }
  return new URL(text).href.replace(/\/?$/, '/');
}
