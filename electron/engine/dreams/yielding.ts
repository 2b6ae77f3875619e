import type { Pause } from '@shared/dream/pause';
import type { Entry } from '@shared/model/entry';
import type { Catalog } from '../catalog/catalog';
import { keepHeapTight } from '../tight-heap';

/** Less than a frame, so that the window's requests do not queue behind long work. */
const sliceMs = 12;

/** Lets the engine answer other calls now and then, and throws once the signal is aborted. */
export function yielding(signal?: AbortSignal): Pause {
  let sliceStart = performance.now();
  return () => {
    signal?.throwIfAborted();
    if (performance.now() - sliceStart < sliceMs) return undefined;
    return new Promise<void>((resolve) => setImmediate(resolve)).then(() => {
      sliceStart = performance.now();
    });
  };
}

/** Decoding 100,000 entries at once would hold the engine for a second. */
export async function entriesInSlices(catalog: Catalog, pause: Pause): Promise<Entry[]> {
  keepHeapTight();
  for (const file of catalog.notes.keys()) {
    await pause();
    catalog.entriesIn(file);
  }
  return catalog.entries();
}
