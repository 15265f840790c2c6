import { once } from 'node:events';
import { cellAt, type Table } from '../table/table.ts';

const PIECE_LENGTH = 2 ** 20;

/** In pieces, because a large table's JSON is longer than a string can be. */
export async function printTable({ rows, columns }: Table): Promise<void> {
  let piece = `{"columns":${JSON.stringify(columns.map(({ name, type }) => ({ name, type })))},"rows":[`;
  for (let row = 0; row < rows; row++) {
    piece += (row > 0 ? ',' : '') + JSON.stringify(columns.map((column) => cellAt(column, row)));
    if (piece.length < PIECE_LENGTH) continue;
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    piece = '';
  }
  process.stdout.write(`${piece}]}\n`);
}
