/** All that passes between the window and the main process. */
export const channels = { call: 'memdesk:call', event: 'memdesk:event' } as const;
