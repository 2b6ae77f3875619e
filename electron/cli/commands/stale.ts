import type { Cli } from '../cli';

export function registerStale(cli: Cli): void {
  void cli;
}
