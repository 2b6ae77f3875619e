import type { Cli } from '../cli';

export function registerDreams(cli: Cli): void {
  void cli;
}
