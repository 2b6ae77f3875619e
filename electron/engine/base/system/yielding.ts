import { neverPause, type Pause } from '@shared/model/pause';

/** Less than a frame, so that the window's requests do not queue behind long work. */
const sliceMs = 12;

/** The first use of `performance` would cost a hook two milliseconds. */
const elapsedMs = (): number => process.uptime() * 1000;

/** Lets the engine answer other calls now and then, and throws once the signal is aborted. */
export function yielding(signal?: AbortSignal): Pause {
  let sliceStart = elapsedMs();
  return () => {
    signal?.throwIfAborted();
    if (elapsedMs() - sliceStart < sliceMs) return undefined;
    return new Promise<void>((resolve) => setImmediate(resolve)).then(() => {
      sliceStart = elapsedMs();
    });
  };
}

/** A loop over fewer files than this is over before anybody notices. */
export const manyFiles = 100;

/** Like `yielding`, for a loop over that many files. A short one runs in one go. */
export function yieldingIfMany(files: number): Pause {
  return files < manyFiles ? neverPause : yielding();
}

/** For a loop that cannot be cancelled. Awaiting a resolved promise would not let other work run. */
export const yieldToEventLoop: Pause = yielding();
