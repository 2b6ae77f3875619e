import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { exportFormats, findingTypes, type Audit, type ExportFormat } from '@shared/api/commands/transfer';
import { kinds, type Kind } from '@shared/model/entry';
import { counted } from '@shared/model/wording';
import {
  auditCaveat,
  describeImport,
  describeRedacted,
  describeSkipped,
  findingNames,
} from '@shared/transfer/wording';
import { choiceOption, driveOption, examples, type Cli, type DriveOption } from '../cli';
import { bold, dim, escapeForTerminal } from '../terminal';
import { notSecretHint } from './secrets';

interface ExportOptions extends DriveOption {
  format: ExportFormat;
  kind?: Kind;
  out?: string;
}

function formatAudit({ stores, rules, facts, totals, findings }: Audit): string {
  if (stores.length === 0) return 'No agent keeps memory in its usual place on this machine.';
  const sections = findingTypes
    .filter((type) => totals[type] > 0)
    .map((type) => {
      const places = findings.filter((finding) => finding.type === type).flatMap((finding) => finding.places);
      const lines = places.map(
        ({ store, file, text }) =>
          `  ${escapeForTerminal(text)}\n    ${dim(escapeForTerminal(path.join(store, file)))}`,
      );
      return [bold(counted(totals[type], ...findingNames[type])), ...lines].join('\n');
    });
  const summary = `${counted(rules, 'rule')} and ${counted(facts, 'fact')} in ${counted(stores.length, 'folder')}.`;
  return [summary, ...sections, dim(auditCaveat)].join('\n\n');
}

/** A file that exists would keep its mode, so that is set before any text goes in. A device is left as it is. */
function writePrivately(file: string, text: string): void {
  const descriptor = fs.openSync(file, 'w', 0o600);
  try {
    if (fs.fstatSync(descriptor).isFile()) fs.fchmodSync(descriptor, 0o600);
    fs.writeFileSync(descriptor, text);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function registerTransfer({ program, engine, print, printUnredacted, warn }: Cli): void {
  program
    .command('audit')
    .description("look over the agents' memory on this machine, and change nothing")
    .addHelpText('after', examples('audit', 'audit --json'))
    .action(async () => print(await engine.run('audit.run', {}), formatAudit));

  program
    .command('import <file>')
    .description('propose the entries of an instruction file, a memory.jsonl or an export')
    .addOption(driveOption('the drive that they are for (default: the one for its folder, else personal)'))
    .addHelpText('after', examples('import ~/.gemini/GEMINI.md', 'import memory.jsonl --drive work'))
    .action(async (file: string, { drive }: DriveOption) => {
      print(await engine.run('import.run', { file: { path: path.resolve(file) }, drive }), (result) =>
        [
          describeImport(result),
          describeSkipped(result),
          ...result.problems.map(escapeForTerminal),
          notSecretHint(result.suspects),
        ]
          .filter(Boolean)
          .join('\n'),
      );
    });

  program
    .command('export')
    .description('write entries as Markdown, or as JSON that import reads')
    .addOption(choiceOption('--format <format>', 'the format', exportFormats).default('markdown'))
    .addOption(choiceOption('--kind <kind>', 'only rules, or only facts', kinds))
    .option('--out <file>', 'write to this file; a name that ends in .json chooses JSON')
    .addOption(driveOption())
    .addHelpText('after', examples('export --kind rule', 'export --format json --out memory.json'))
    .action(async ({ out, ...options }: ExportOptions, command: Command) => {
      const isNamedJson = command.getOptionValueSource('format') === 'default' && /\.json$/i.test(out ?? '');
      if (isNamedJson) options.format = 'json';
      const { text, count, secrets } = await engine.run('export.run', options);
      if (out === undefined) {
        const lines = text.trimEnd().split('\n');
        if (secrets > 0) warn(describeRedacted(secrets));
        return printUnredacted({ text, count, secrets }, () =>
          (process.stdout.isTTY ? lines.map(escapeForTerminal) : lines).join('\n'),
        );
      }
      writePrivately(out, text);
      print({ file: path.resolve(out), count, secrets }, () =>
        `Wrote ${counted(count, 'entry', 'entries')} to ${escapeForTerminal(out)}. ${describeRedacted(secrets)}`.trim(),
      );
    });
}
