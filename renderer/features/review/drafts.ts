import { create } from 'zustand';
import type { Fields } from '../entries/form/draft';

/** By item, so that a draft outlives moving to another item or screen. */
export const useDrafts = create<Partial<Record<string, Fields>>>(() => ({}));

export function setDraft(id: string, fields: Fields | undefined): void {
  useDrafts.setState({ [id]: fields });
}
