export const gridId = 'entry-grid';
export const draftTextId = 'entry-draft-text';
export const searchId = 'entry-search';

export function focusGrid(): void {
  document.getElementById(gridId)?.focus({ preventScroll: true });
}

/** A form that is only about to appear takes the focus itself. */
export function focusDraft(): void {
  document.getElementById(draftTextId)?.focus();
}

export function focusSearch(): void {
  const box = document.getElementById(searchId);
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}
