import type { Cli } from '../cli';

export function registerAgents(cli: Cli): void {
  void cli;
}
