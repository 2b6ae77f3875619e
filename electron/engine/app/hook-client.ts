// All that a hook loads to ask the warm process. The rest of it, in hook.ts, is loaded only when that gives no answer.
export { memdeskHome } from '@engine/base/context/home-folder';
export { chunkBytes, pipeBinding, readChunk, writeAll } from '@engine/base/system/descriptors';
export { askForHookAnswer } from '@engine/base/warm/hook-call';
