/** One file's bytes before and after a write. `null` means that the file does not exist. */
export interface FileEdit {
  /** Relative to the drive's folder, with forward slashes. */
  file: string;
  before: Uint8Array | null;
  after: Uint8Array | null;
}

export function sameBytes(left: Uint8Array | null, right: Uint8Array | null): boolean {
  if (left === right) return true;
  if (left === null || right === null || left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) {
    if (left[index] !== right[index]) return false;
  }
  return true;
}
