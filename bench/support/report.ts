function figure(value: number, unit: string): string {
  return `${value.toFixed(value < 10 && !Number.isInteger(value) ? 1 : 0)} ${unit}`.padStart(9);
}

/** A miss fails the run. */
function verdict(value: number, most: number | undefined, unit: string): string {
  if (most === undefined) return '';
  const holds = value <= most;
  if (!holds) process.exitCode = 1;
  return `${`at most ${most}${unit}`.padEnd(20)}${holds ? 'pass' : 'MISS'}`;
}

function print(what: string, figures: string, outcome: string): void {
  console.log(`  ${what.padEnd(58)}${figures.padEnd(34)}${outcome}`.trimEnd());
}

/** A figure beside its baseline. `most` is the largest ratio that passes. */
export function reportRatio(
  what: string,
  [subject, baseline]: [number, number],
  most?: number,
  unit = 'ms',
): void {
  const ratio = subject / baseline;
  const figures = `${figure(subject, unit)} /${figure(baseline, unit)} = ${ratio.toFixed(2)}×`;
  print(what, figures, verdict(ratio, most, '×'));
}

export function reportFigure(what: string, value: number, unit: string, most?: number): void {
  print(what, figure(value, unit), verdict(value, most, ` ${unit}`));
}

export function reportRemark(remark: string): void {
  console.log(`  ${remark}`);
}
