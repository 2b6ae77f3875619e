export const syncCommands = {};
