/** Exact search for the rows near a query, by Euclidean distance. */
import { majorityValues } from './columns.ts';
import { toSparse, transpose, type SparseMatrix } from './matrix.ts';
import { addProducts, rowTotals } from './neighbours.ts';
import { rescale } from './rescale.ts';
import { searchBySignatures, signedColumns } from './signature-search.ts';

/** Hears of a row within the limit. Returns the next limit, never a higher one; 0 or less ends the search. */
export type Visitor = (row: number, squaredDistance: number) => number;

/** Visits, in any order, each row whose squared distance from the query is under the limit of the moment. */
export type RowSearch = (query: number, limit: number, visit: Visitor) => void;

/** Fewer rows are searched before their signatures could be made. */
const FEWEST_SIGNED_ROWS = 300;

/** Every distance, from the products of the values that two rows share. */
function searchByProducts(givenQueries: SparseMatrix, givenRows: SparseMatrix): RowSearch {
  // A shift changes no distance, and the products skip the zeros that it makes.
  const shifts = majorityValues(givenRows);
  const scales = { shifts, widths: shifts.map(() => 1) };
  const rows = toSparse(rescale(scales, givenRows));
  const queries = givenQueries === givenRows ? rows : toSparse(rescale(scales, givenQueries));
  const byColumn = transpose(rows);
  const squares = rowTotals(rows, 2);
  const querySquares = rowTotals(queries, 2);
  const partial = new Float64Array(rows.rows);
  return (query, limit, visit) => {
    partial.set(squares);
    addProducts(queries, query, byColumn, -2, partial);
    const own = querySquares[query];
    for (let row = 0; row < partial.length && limit > 0; row++) {
      if (partial[row] + own < limit) limit = visit(row, partial[row] + own);
    }
  };
}

export function rowSearch(queries: SparseMatrix, rows: SparseMatrix): RowSearch {
  const signed = rows.rows < FEWEST_SIGNED_ROWS ? null : signedColumns(queries, rows);
  return signed ? searchBySignatures(queries, rows, signed) : searchByProducts(queries, rows);
}
