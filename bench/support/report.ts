export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints rows as a Markdown table, numbers to three significant digits. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const shown = (value: string | number = '') =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : value;
  const lines = [
    names,
    names.map(() => '---'),
    ...rows.map((row) => names.map((name) => shown(row[name]))),
  ];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
