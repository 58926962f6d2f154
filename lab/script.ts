import { UsageError } from '../src/cli/command.ts';
import { BAD_INPUT, BAD_USAGE } from '../src/cli/lines.ts';
import { DokuzTasError } from '../src/rules/error.ts';

/** Runs a script with its arguments, answers `--help`, and turns a refusal into a message and an exit status. */
export async function runScript(
  name: string,
  help: string,
  run: (args: string[]) => Promise<void> | void,
): Promise<void> {
  const args = process.argv.slice(2);
  try {
    if (args.includes('--help')) console.log(help);
    else await run(args);
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    console.error(`${name}: ${error.message}${error instanceof UsageError ? '; see --help' : ''}`);
    process.exitCode = error instanceof UsageError ? BAD_USAGE : BAD_INPUT;
  }
}
