import type { Cli } from '../cli';

export function registerTransfer(cli: Cli): void {
  void cli;
}
