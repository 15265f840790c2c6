/** Cutting columns into blocks that stand alone, and putting blocks together again. */
import { takeCells, type CategoryColumn, type Column } from './table.ts';

/** Gives each level a code when it is first asked for. */
function levelCoder(levels: string[]): (level: string) => number {
  const codeOf = new Map<string, number>();
  return (level) => {
    if (!codeOf.has(level)) codeOf.set(level, levels.push(level) - 1);
    return codeOf.get(level)!;
  };
}

/** The given rows of a column. A category keeps only the levels that they use. */
export function takeCompactly(column: Column, rows: Int32Array): Column {
  const taken = takeCells(column, rows);
  if (taken.type !== 'category') return taken;
  const levels: string[] = [];
  const codeOf = levelCoder(levels);
  const codes = taken.codes.map((code) => (code < 0 ? -1 : codeOf(taken.levels[code])));
  return { ...taken, levels, codes };
}

export const lengthOf = (column: Column) =>
  ('codes' in column ? column.codes : column.values).length;

/** Blocks of one type, each below the last, as a column of that name. */
export function stackBlocks(
  { name, type }: Pick<Column, 'name' | 'type'>,
  blocks: Column[],
): Column {
  if (type === 'text')
    return {
      type,
      name,
      values: blocks.flatMap((block) => (block.type === type ? block.values : [])),
    };
  const rows = blocks.reduce((total, block) => total + lengthOf(block), 0);
  let end = 0;
  if (type !== 'category') {
    const values = new Float64Array(rows);
    for (const block of blocks as { values: Float64Array }[]) {
      values.set(block.values, end);
      end += block.values.length;
    }
    return { type, name, values };
  }
  const levels: string[] = [];
  const codeOf = levelCoder(levels);
  const codes = new Int32Array(rows);
  for (const block of blocks as CategoryColumn[]) {
    const recoded = block.levels.map(codeOf);
    for (const code of block.codes) codes[end++] = code < 0 ? -1 : recoded[code];
  }
  return { type, name, levels, codes };
}
