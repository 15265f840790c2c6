import { Refusal } from '../refusal.ts';
import { counted } from '../wording.ts';

export const LIMITS = {
  /** Of the files read at once, and of what an archive expands to. */
  bytes: 500 * 2 ** 20,
  rows: 2_000_000,
  columns: 16_384,
  cells: 100_000_000,
  /** UTF-16 units in one text. */
  textLength: 5_000_000,
};

export function checkBytes(subject: string, bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  const megabytes = (size: number) => counted(Math.ceil(size / 2 ** 20), 'MB', 'MB');
  throw new Refusal(
    `${subject} comes to ${megabytes(bytes)}, and the limit is ${megabytes(LIMITS.bytes)}. Split it into smaller parts.`,
  );
}

/** Takes sizes alone, so that it can refuse before anything is read. */
export function checkFileSizes(files: readonly { name: string; size: number }[]): void {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  checkBytes(files.length === 1 ? files[0].name : 'This set of files', total);
}

export function checkTableSize(subject: string, rows: number, columns: number): void {
  if (rows <= LIMITS.rows && columns <= LIMITS.columns && rows * columns <= LIMITS.cells) return;
  const limit =
    rows > LIMITS.rows
      ? counted(LIMITS.rows, 'row')
      : columns > LIMITS.columns
        ? counted(LIMITS.columns, 'column')
        : counted(LIMITS.cells, 'cell');
  throw new Refusal(`${subject} is past the limit of ${limit}. Split it into smaller parts.`);
}

export function textTooLong(place: string): Refusal {
  return new Refusal(
    `${place} has a text past the limit of ${counted(LIMITS.textLength, 'character')}. Split it into several cases.`,
  );
}
