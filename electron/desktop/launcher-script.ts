export interface Launcher {
  /** Where the script itself is. */
  file: string;
  /** The app's program, which runs as plain Node when told to. */
  program: string;
  /** The built command line. */
  script: string;
  /** MEMDESK_HOME, if the app was given one. */
  home: string | undefined;
}

const appIsGone = 'Memdesk was moved or removed. Open the app once to repair this command.';

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** When the app is gone, a hook still exits with 0, as hooks always do. */
export function shellLauncher({ file, program, script, home }: Launcher): string {
  return [
    '#!/bin/sh',
    '# Memdesk rewrites this file whenever it starts.',
    `program=${shellWord(program)}`,
    'if [ ! -x "$program" ]; then',
    `  echo ${shellWord(appIsGone)} >&2`,
    '  [ "$1" = hook ]',
    '  exit',
    'fi',
    ...(home ? [`[ -n "$MEMDESK_HOME" ] || export MEMDESK_HOME=${shellWord(home)}`] : []),
    `export ELECTRON_RUN_AS_NODE=1 MEMDESK_LAUNCHER=${shellWord(file)}`,
    `exec "$program" ${shellWord(script)} "$@"`,
    '',
  ].join('\n');
}

/** cmd reads a script in the console's code page, so the user's folder, with its name, comes from a variable. */
export function batchPath(file: string, userFolder: string): string {
  const escape = (text: string): string => text.replaceAll('%', '%%');
  return file.startsWith(`${userFolder}\\`)
    ? `%USERPROFILE%${escape(file.slice(userFolder.length))}`
    : escape(file);
}

export function batchLauncher({ program, script, home }: Launcher, userFolder: string): string {
  return [
    '@echo off',
    'rem Memdesk rewrites this file whenever it starts.',
    'setlocal',
    `set "program=${batchPath(program, userFolder)}"`,
    'if not exist "%program%" (',
    `  echo ${appIsGone} 1>&2`,
    '  if "%~1"=="hook" (exit /b 0) else (exit /b 1)',
    ')',
    ...(home ? [`if not defined MEMDESK_HOME set "MEMDESK_HOME=${batchPath(home, userFolder)}"`] : []),
    'set "ELECTRON_RUN_AS_NODE=1"',
    'set "MEMDESK_LAUNCHER=%~f0"',
    `"%program%" "${batchPath(script, userFolder)}" %*`,
    '',
  ].join('\r\n');
}
