// `memdesk mcp`. An agent starts it with every session, so all that is not needed to say hello loads later.
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createContext, type Context } from '@engine/context';
import { listDrives } from '@engine/drives/registry';
import { limits } from '@shared/model/limits';
import { createServer } from './server';

function hasDrive(context: Context): boolean {
  try {
    return listDrives(context).some(({ sample }) => !sample);
  } catch {
    // Each tool will then say what is wrong with the list of drives.
    return true;
  }
}

export async function main(): Promise<void> {
  const context = createContext();
  const server = createServer({ context, folder: process.cwd(), offersTools: hasDrive(context) });
  server.server.onerror = (error) => process.stderr.write(`memdesk: ${error.name} in an MCP message\n`);
  const options = { maxBufferSize: limits.requestBytes };
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, options));
}
