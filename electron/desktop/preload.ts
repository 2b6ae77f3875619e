import { contextBridge, ipcRenderer } from 'electron';
import { toErrorBody } from '@shared/api/errors';
import type { AppEvent, Reply, Transport } from '@shared/api/transport';
import { channels } from './channels';

const bridge: Transport = {
  async call(name, input) {
    try {
      return (await ipcRenderer.invoke(channels.call, JSON.stringify({ name, input }))) as Reply;
    } catch (error) {
      return { error: toErrorBody(error) };
    }
  },
  subscribe(listener) {
    // The first argument would hand the page ipcRenderer itself.
    const forward = (_: unknown, event: AppEvent): void => listener(event);
    ipcRenderer.on(channels.event, forward);
    return () => void ipcRenderer.removeListener(channels.event, forward);
  },
};

contextBridge.exposeInMainWorld('memdesk', bridge);
