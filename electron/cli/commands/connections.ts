import type { Cli } from '../cli';

export function registerConnections(cli: Cli): void {
  void cli;
}
