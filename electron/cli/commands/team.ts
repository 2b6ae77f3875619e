import type { Cli } from '../cli';

export function registerTeam(cli: Cli): void {
  void cli;
}
