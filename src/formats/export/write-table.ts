import type { Table } from '../../table/table.ts';
import { writeCsv, type CsvDialect } from './csv.ts';

export type TableFormat = 'xlsx' | CsvDialect;

export async function writeTable(table: Table, format: TableFormat): Promise<Blob> {
  return format === 'xlsx' ? (await import('./xlsx.ts')).writeXlsx(table) : writeCsv(table, format);
}
