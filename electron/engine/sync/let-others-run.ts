const longestRunMs = 50;
let lastPauseAt = 0;

/** Reading objects never waits for anything, so a walk through a long history would keep the window unanswered. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() - lastPauseAt < longestRunMs) return;
  await new Promise(setImmediate);
  lastPauseAt = performance.now();
}
