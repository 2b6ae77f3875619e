export const connectionCommands = {};
