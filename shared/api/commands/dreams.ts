export const dreamCommands = {};
