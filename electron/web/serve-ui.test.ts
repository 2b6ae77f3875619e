import http from 'node:http';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MemdeskError } from '@shared/api/errors';
import { limits } from '@shared/model/limits';
import { temporaryFolder, writeFiles } from '../testing/folders';
import { openBrowser } from './open-browser';
import { serveUi } from './serve-ui';

vi.mock('./open-browser');

const servers = [];
afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all(servers.splice(0).map((server) => server.close()));
});

async function serve(options = {}) {
  const folder = writeFiles(temporaryFolder(), {
    'renderer/index.html': 'the page',
    'beside.html': 'private',
  });
  const engine = { call: vi.fn(async (name, input) => ({ name, input })), start: vi.fn() };
  const server = await serveUi({ engine, open: false, rendererFolder: `${folder}/renderer`, ...options });
  servers.push(server);
  const { port, origin, searchParams } = new URL(server.url);
  const token = searchParams.get('token');

  /** Unlike fetch, this sends the path and the Host header as they are given. */
  const request = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const target = { host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET' };
      const sent = http.request(target, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      });
      sent.on('error', reject).end(body);
    });
  const post = (body, headers = {}) =>
    request('/api/call', { authorization: `Bearer ${token}`, ...headers }, body);
  return { engine, port, origin, token, request, post };
}

const overview = JSON.stringify({ name: 'overview', input: {} });

describe('memdesk ui', () => {
  it('passes a call to the engine, and its error back with the hint', async () => {
    const { engine, post } = await serve();
    expect(JSON.parse((await post(overview)).text)).toEqual({ result: { name: 'overview', input: {} } });

    engine.call.mockRejectedValue(new MemdeskError('stale', 'It changed.', 'Look again.'));
    expect(JSON.parse((await post(overview)).text)).toEqual({
      error: { code: 'stale', message: 'It changed.', hint: 'Look again.' },
    });
  });

  it('refuses a missing or wrong token, a foreign Origin and a foreign Host', async () => {
    const { engine, port, post, request, token } = await serve();
    expect((await request('/')).status).toBe(401);
    expect((await request('/api/events')).status).toBe(401);
    expect((await request('/api/call', {}, overview)).status).toBe(401);
    expect((await post(overview, { authorization: `Bearer ${token}x` })).status).toBe(401);
    for (const origin of ['https://other.invalid', 'null', `http://127.0.0.1:${port}0`]) {
      expect((await post(overview, { origin })).status).toBe(403);
    }
    for (const host of [`other.invalid:${port}`, `127.0.0.1.other.invalid:${port}`]) {
      expect((await post(overview, { host, origin: `http://${host}` })).status).toBe(403);
    }
    expect(engine.call).not.toHaveBeenCalled();
  });

  it('works through a tunnel from another port', async () => {
    const { post } = await serve();
    expect((await post(overview, { host: 'localhost:9', origin: 'http://localhost:9' })).status).toBe(200);
  });

  it('gives a cookie that opens the page again, and never the memory', async () => {
    const { request, token } = await serve();
    const { headers } = await request(`/?token=${token}`);
    const [cookie] = headers['set-cookie'][0].split(';');
    expect(cookie).not.toContain(token);
    expect((await request('/', { cookie })).text).toBe('the page');
    expect((await request('/api/call', { cookie }, overview)).status).toBe(401);
    expect((await request('/api/events', { cookie })).status).toBe(401);
  });

  it('starts the browser with a ticket that works once, so the token is on no command line', async () => {
    const { request, token } = await serve({ open: true });
    const { pathname, search } = new URL(vi.mocked(openBrowser).mock.lastCall[0]);
    expect(search).not.toContain(token);
    expect((await request('/open?ticket=wrong')).status).toBe(401);
    expect((await request(pathname + search)).headers.location).toBe(`/?token=${token}`);
    expect((await request(pathname + search)).status).toBe(401);
  });

  it.each(['/../beside.html', '/%2e%2e/beside.html', '/..%2fbeside.html', '/..\\beside.html', '/%00.html'])(
    'serves nothing outside the renderer for %s',
    async (path) => {
      const { request, token } = await serve();
      expect((await request(`${path}?token=${token}`)).status).toBe(404);
    },
  );

  it.each([{}, { 'transfer-encoding': 'chunked' }])('names the limit of a request (%o)', async (headers) => {
    const { post } = await serve();
    const { error } = JSON.parse((await post(Buffer.alloc(limits.requestBytes + 1), headers)).text);
    expect(error).toMatchObject({ code: 'too-large', message: 'A request is at most 32 MiB.' });
  });

  it.each(['{', 'null', '{"name":7}'])('calls %s invalid', async (body) => {
    const { post } = await serve();
    expect(JSON.parse((await post(body)).text).error.code).toBe('invalid');
  });

  it('streams the events of the engine', async () => {
    const { engine, origin, token } = await serve();
    const { body } = await fetch(`${origin}/api/events?token=${token}`);
    engine.start.mock.lastCall[0]({ type: 'changed' });
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes('}')) break;
    }
    expect(text).toContain('data: {"type":"changed"}\n\n');
  });

  it('names a port that is taken, and a chosen token that is too weak', async () => {
    const { port } = await serve();
    await expect(serve({ port: Number(port) })).rejects.toMatchObject({ code: 'busy' });
    vi.stubEnv('MEMDESK_UI_TOKEN', 'secret');
    await expect(serve()).rejects.toMatchObject({ code: 'invalid' });
  });
});
