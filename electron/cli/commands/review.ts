import type { Cli } from '../cli';

export function registerReview(cli: Cli): void {
  void cli;
}
