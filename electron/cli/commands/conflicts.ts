import type { Cli } from '../cli';

export function registerConflicts(cli: Cli): void {
  void cli;
}
