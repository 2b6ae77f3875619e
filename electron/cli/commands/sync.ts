import type { Cli } from '../cli';

export function registerSync(cli: Cli): void {
  void cli;
}
