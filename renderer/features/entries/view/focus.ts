export const gridId = 'entry-grid';
export const draftTextId = 'entry-draft-text';
export const searchId = 'entry-search';

export function focusGrid(): void {
  document.getElementById(gridId)?.focus({ preventScroll: true });
}

/** Does nothing if the form is not mounted yet, since it then focuses itself. */
export function focusDraft(): void {
  document.getElementById(draftTextId)?.focus();
}

export function focusSearch(): void {
  const box = document.getElementById(searchId);
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}

/** After filtering, the next key is meant for the rows, unless a click has put the focus elsewhere. */
export function returnToGrid(event: Event): void {
  event.preventDefault();
  if (document.activeElement === document.body) focusGrid();
}
