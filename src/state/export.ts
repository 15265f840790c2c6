/** Every unencrypted file leaves through here, so that the user is always told first. */
import { create } from 'zustand';
import type { TableFormat } from '../formats/export/write-table.ts';
import type { Table } from '../table/table.ts';
import { pool } from '../workers/browser-threads.ts';
import { onProjectClosed } from './project.ts';

type Content = BlobPart | Uint8Array;

export interface ExportFormat {
  label: string;
  /** With its extension. It must hold no text of a case. */
  fileName: string;
  /** What this format leaves out or changes. */
  limits?: string;
  make: () => Content | Promise<Content>;
}

export interface ExportRequest {
  title: string;
  /** What the file holds, to follow "It holds". */
  holds: string;
  formats: ExportFormat[];
}

export const useExport = create<{ request: ExportRequest | null }>(() => ({ request: null }));

export function endExport(): void {
  useExport.setState({ request: null });
}

onProjectClosed(endExport);

/** Says that the file is unencrypted, lets the user choose a format, and downloads it. */
export function exportFile(request: ExportRequest): void {
  useExport.setState({ request });
}

const CSV_LIMITS =
  'Excel drops the leading zeros of ids in CSV and cuts very long texts, though the file holds them. ' +
  'Text that starts like a formula gets an apostrophe in front, which Claimbench takes off on import.';

/** The three spreadsheet formats, for a file that `write` makes. */
export function tableFormats(
  name: string,
  write: (format: TableFormat) => Promise<Content>,
): ExportFormat[] {
  return [
    { label: 'Excel workbook (XLSX)', fileName: `${name}.xlsx`, make: () => write('xlsx') },
    {
      label: 'CSV with commas, for English Excel, R and Python',
      fileName: `${name}.csv`,
      limits: CSV_LIMITS,
      make: () => write('comma'),
    },
    {
      label: 'CSV with semicolons, for Finnish Excel',
      fileName: `${name}.csv`,
      limits: CSV_LIMITS,
      make: () => write('semicolon'),
    },
  ];
}

/** `name` is the file's, without an extension. `tableOfRecords` makes a table from rows. */
export function exportTable({
  name,
  table,
  ...request
}: Omit<ExportRequest, 'formats'> & { name: string; table: () => Table | Promise<Table> }): void {
  const write = async (format: TableFormat) => {
    const made = await table();
    return pool.use((thread) => thread.call('writeTable', made, format));
  };
  exportFile({ ...request, formats: tableFormats(name, write) });
}
