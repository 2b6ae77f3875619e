import { useEffect, useRef, type RefObject } from 'react';

/** Gives the keyboard back to the screen: to its table, its list or its page. */
export function focusScreen(): void {
  document
    .querySelector<HTMLElement>('main :is([role="grid"], [data-home-of-focus])')
    ?.focus({ preventScroll: true });
}

/** Nobody is using the focus: it is nowhere, or still on the link that led here. */
function isFocusIdle(): boolean {
  const focused = document.activeElement;
  return focused === null || focused === document.body || focused.matches('nav a');
}

interface HomeOfFocus {
  ref: RefObject<HTMLDivElement | null>;
  tabIndex: number;
  'data-home-of-focus': true;
}

/** The props of a screen's main element. It takes the focus as it appears, unless the user is busy elsewhere. */
export function useHomeOfFocus(): HomeOfFocus {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isFocusIdle()) ref.current?.focus({ preventScroll: true });
  }, []);
  return { ref, tabIndex: -1, 'data-home-of-focus': true };
}
