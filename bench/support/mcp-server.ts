import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { check, type RunOptions } from './measure';

interface Reply {
  result?: { isError?: boolean; structuredContent?: Record<string, unknown> };
}

/** The barest client, so that a time is the server's own. One request runs at a time. */
export class McpServer {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string, undefined>;
  private lastId = 0;

  constructor(args: string[], options: RunOptions) {
    this.child = spawn(process.execPath, args, { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
    this.lines = readline.createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  async greet(): Promise<void> {
    const clientInfo = { name: 'claude-code', version: '1' };
    await this.request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
    this.send({ method: 'notifications/initialized' });
    await this.request('tools/list', {});
  }

  async callTool(name: string, input: object): Promise<Record<string, unknown>> {
    return (await this.request('tools/call', { name, arguments: input })).structuredContent ?? {};
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await once(this.child, 'exit');
  }

  private send(message: object): void {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  private async request(method: string, params: object): Promise<NonNullable<Reply['result']>> {
    this.send({ id: ++this.lastId, method, params });
    const { value = '{}' } = await this.lines.next();
    const { result } = JSON.parse(value) as Reply;
    check(result !== undefined && !result.isError, `an answer to ${method}, not ${value.slice(0, 300)}`);
    return result;
  }
}
