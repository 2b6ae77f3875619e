import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { pathSlug } from '@shared/model/agents/slug-folders';
import type { Conflict } from '@shared/model/conflict';
import type { Drive } from '@shared/model/drive';
import type { Entry } from '@shared/model/entry';
import { openEngine, type Engine } from '@engine/app/engine';
import type { Holding } from './ledger';

export const instructionsTopic = 'instructions';

export interface DriveView extends Holding {
  drive: Drive;
  entries: Entry[];
  conflicts: Conflict[];
}

interface Clone {
  folder: string;
  memory: string;
}

function topicOf(drive: Drive): string {
  return drive.project ?? (holdsOnlyInstructions(drive) ? instructionsTopic : drive.name);
}

/** One person's computer, on which Claude Code works in projects. */
export class LinkedMachine {
  readonly engine: Engine;
  /** By project. */
  readonly clones = new Map<string, Clone>();
  /** By folder: what was written by hand since the last sync. */
  readonly unsynced = new Map<string, string[]>();
  readonly home: string;
  private serial = 0;

  constructor(
    root: string,
    readonly name: string,
  ) {
    this.home = path.join(root, name);
    fs.mkdirSync(path.join(this.home, '.claude'), { recursive: true });
    this.engine = openEngine({
      PATH: process.env.PATH,
      HOME: this.home,
      USERPROFILE: this.home,
      MEMDESK_HOME: path.join(this.home, 'memdesk'),
      MEMDESK_MACHINE: name,
    });
  }

  /** Each time to a new folder, so that only its remote says which project it is. */
  clone(project: string): void {
    const folder = path.join(this.home, 'code', `${this.name}${this.serial++}`, path.basename(project));
    execFileSync('git', ['init', '-q', '--template=', folder]);
    fs.appendFileSync(path.join(folder, '.git/config'), `[remote "origin"]\n\turl = https://${project}\n`);
    const ofClaude = path.join(this.home, '.claude/projects', pathSlug(folder));
    fs.mkdirSync(ofClaude, { recursive: true });
    fs.writeFileSync(
      path.join(ofClaude, 'first.jsonl'),
      `${JSON.stringify({ type: 'user', cwd: folder })}\n`,
    );
    this.clones.set(project, { folder, memory: path.join(ofClaude, 'memory') });
  }

  /** As an agent or an editor does, making the folder if it has gone. */
  append(file: string, text: string): void {
    const folder = path.dirname(file);
    fs.mkdirSync(folder, { recursive: true });
    fs.appendFileSync(file, `- ${text}\n`);
    this.unsynced.set(folder, [...(this.unsynced.get(folder) ?? []), text]);
  }

  /** It says yes to a first write into an agent's folders, and to nothing else. */
  async sync(): Promise<void> {
    await this.engine.run('sync.run', {}).catch(async (error: unknown) => {
      const { questions } = await this.engine.run('link.status', {});
      const writes = questions.filter(({ topics }) => topics.some(({ kind }) => kind === 'writing'));
      if (writes.length === 0) throw error;
      for (const { drive } of writes) await this.engine.run('sync.confirm', { drive });
      await this.engine.run('sync.run', {});
    });
    this.unsynced.clear();
  }

  /** The linked drives whose folders are here. */
  async look(): Promise<DriveView[]> {
    const { drives } = await this.engine.run('drives.list', {});
    const { entries: all } = await this.engine.run('entries.list', {});
    const { conflicts: open } = await this.engine.run('conflicts.list', {});
    return drives
      .filter(({ linked, available }) => linked && available)
      .map((drive) => {
        const entries = all.filter((entry) => entry.drive === drive.name);
        const conflicts = open.filter((conflict) => conflict.drive === drive.name);
        const sides = conflicts.flatMap((conflict) => conflict.sides.flatMap(({ text }) => text ?? []));
        const present = entries.map(({ text }) => text);
        return { drive, topic: topicOf(drive), entries, conflicts, present, sides };
      });
  }

  /** A drive's notes, byte for byte. */
  filesOf({ drive, topic }: DriveView): string {
    const folder = topic === instructionsTopic ? path.join(this.home, '.claude') : drive.path;
    const names = fs.readdirSync(folder).filter((name) => name.endsWith('.md'));
    return JSON.stringify(
      names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
    );
  }
}
