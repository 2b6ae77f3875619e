import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { superviseEngine } from './engine-process';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function supervise() {
  const children = [];
  const events = [];
  const fork = () => {
    children.push(Object.assign(new EventEmitter(), { postMessage: vi.fn() }));
    return children.at(-1);
  };
  return { engine: superviseEngine(fork, (event) => events.push(event)), children, events };
}

describe('the supervisor of the engine', () => {
  it('fails the calls of a dead engine, and never sends them again', async () => {
    const { engine, children, events } = supervise();
    children[0].emit('message', { type: 'ready' });
    const interrupted = engine.call('entries.forget', {});
    children[0].emit('exit');
    await expect(interrupted).rejects.toMatchObject({ code: 'unavailable' });

    const waiting = engine.call('overview', {});
    vi.runOnlyPendingTimers();
    children[1].emit('message', { type: 'ready' });
    const sent = children[1].postMessage.mock.calls.flat();
    expect(sent.map(({ name }) => name)).toEqual(['overview']);
    children[1].emit('message', { type: 'reply', id: sent[0].id, reply: { result: 'answer' } });
    expect(await waiting).toBe('answer');
    expect(events.map(({ connected }) => connected)).toEqual([false, true]);
  });

  it('waits longer each time that an engine dies young, and says so once', () => {
    const { children, events } = supervise();
    const delays = Array.from({ length: 9 }, () => {
      const diedAt = Date.now();
      children.at(-1).emit('exit');
      vi.runOnlyPendingTimers();
      return Date.now() - diedAt;
    });
    expect(delays).toEqual([100, 200, 400, 800, 1600, 3200, 6400, 10_000, 10_000]);
    expect(events).toEqual([{ type: 'connection', connected: false }]);
  });

  it('lets the engine finish when it closes, and starts no other', async () => {
    const { engine, children, events } = supervise();
    children[0].emit('message', { type: 'ready' });
    const closing = engine.close();
    expect(children[0].postMessage).toHaveBeenCalledWith({ type: 'close' });
    children[0].emit('exit');
    await closing;
    vi.runAllTimers();
    expect(children).toHaveLength(1);
    expect(events).toEqual([]);
  });
});
