/** The tables that a definition names, and the account of what became of their rows. */
import type { TableAccount } from '../../project/records/event-results.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { cellAt, columnNamed, type Column, type Table } from '../../table/table.ts';
import { listed, quoted } from '../../wording.ts';

export interface Source extends Table {
  /** What a definition calls it. */
  id: string;
  name: string;
  /** The column that is known to hold the patient's id. */
  key: string | null;
  /** Lasting row numbers; without them, a row's number is its position from 1. */
  numbers?: Int32Array;
}

export function sourceOf(sources: readonly Source[], id: string): Source {
  const source = sources.find((candidate) => candidate.id === id);
  if (source) return source;
  throw new Refusal(
    'A table that the definition uses was removed. Undo that, or replace it: a table of events or notes is taken out with its ×, under “What to predict from”.',
  );
}

export const rowNumber = ({ numbers }: Source, row: number) => numbers?.[row] ?? row + 1;

export function columnIn(source: Source, name: string): Column {
  try {
    return columnNamed(source, name);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(`In ${quoted(source.name)}: ${error.message}`);
  }
}

/** An empty column has no type to speak of, and reads as all missing. */
export function valuesIn(source: Source, name: string, type: 'date' | 'number'): Float64Array {
  const column = columnIn(source, name);
  if (column.type === type) return column.values;
  for (let row = 0; row < source.rows; row++) {
    const cell = cellAt(column, row);
    if (cell === null) continue;
    throw new Refusal(
      `${quoted(name)} in ${quoted(source.name)} must hold ${type}s, but was read as ` +
        `${column.type}, such as ${quoted(String(cell))}. Choose another column, or mend it and import it again.`,
    );
  }
  return new Float64Array(source.rows).fill(NaN);
}

const EXAMPLES = 3;

/** Counts findings as a table is read. A row is left out for one reason at most. */
export class Ledger {
  readonly #source: Source;
  readonly #found = new Map<string, { count: number; isLeftOut: boolean; first: number[] }>();

  constructor(source: Source) {
    this.#source = source;
  }

  note(what: string, row: number, isLeftOut = false): void {
    let found = this.#found.get(what);
    if (!found) this.#found.set(what, (found = { count: 0, isLeftOut, first: [] }));
    if (found.count++ < EXAMPLES) found.first.push(row);
  }

  leaveOut(what: string, row: number): void {
    this.note(what, row, true);
  }

  account(role: string): TableAccount {
    const source = this.#source;
    const findings = [...this.#found].map(([what, { count, isLeftOut, first }]) => {
      const numbers = first.map((row) => rowNumber(source, row)).sort((a, b) => a - b);
      const shown = [...numbers.map(String), ...(count > first.length ? ['more'] : [])];
      return { what, rows: count, isLeftOut, examples: listed(shown) };
    });
    const used = findings.reduce((left, one) => left - (one.isLeftOut ? one.rows : 0), source.rows);
    findings.sort((a, b) => Number(b.isLeftOut) - Number(a.isLeftOut));
    return { table: source.name, role, rows: source.rows, used, findings };
  }
}
