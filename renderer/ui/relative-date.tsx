import type { ReactNode } from 'react';
import { create } from 'zustand';
import { fullDate, relativeDate } from './dates';

const tickMs = 30_000;

/** One clock for every date on screen. */
const useTick = create<number>((set) => {
  setInterval(() => set((tick) => tick + 1), tickMs);
  return 0;
});

export function RelativeDate({ value }: { value: string }): ReactNode {
  useTick();
  return (
    <time dateTime={value} title={fullDate(value)}>
      {relativeDate(value)}
    </time>
  );
}
