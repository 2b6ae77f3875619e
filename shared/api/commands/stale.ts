export const staleCommands = {};
