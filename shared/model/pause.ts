/** Long passes call it often. The caller may use it to let other work run, or throw from it to stop the pass. */
export type Pause = () => Promise<void> | undefined;

export const neverPause: Pause = () => undefined;
