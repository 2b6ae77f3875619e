export const conflictCommands = {};
