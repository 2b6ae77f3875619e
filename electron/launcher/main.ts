// The `memdesk` command. A hook runs before every prompt, so this loads one bundle and nothing else.
import { createRequire } from 'node:module';
import path from 'node:path';

/** Set by the build. */
declare const COMMAND_HOSTS: string[];

interface Host {
  main(args: string[]): Promise<void>;
}

function run(host: string, args: string[]): Promise<void> {
  const file = path.join(import.meta.dirname, `${host}.cjs`);
  return (createRequire(file)(file) as Host).main(args);
}

const [command = '', ...rest] = process.argv.slice(2);
const asksForHelp = rest.includes('--help') || rest.includes('-h');
const hasOwnBundle = command !== 'cli' && COMMAND_HOSTS.includes(command) && !asksForHelp;

void (hasOwnBundle ? run(command, rest) : run('cli', process.argv.slice(2)));
