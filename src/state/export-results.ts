/** Exports of figures, which hold no case's id or text. */
import { spreadsheetOf, type ResultTable } from '../analyses/report/result-table.ts';
import { exportFile, exportTable } from './export.ts';

const HOLDS = 'figures and the names of classes, groups, fields or words';

/** The file is named after the title's first clause, which must hold none of the user's text. */
export function exportResultTable(table: ResultTable): void {
  const name = table.title.split(/[:,]/)[0].toLowerCase().replaceAll(' ', '-');
  exportTable({ title: 'Export the table', holds: HOLDS, name, table: () => spreadsheetOf(table) });
}

/** For a `Chart`'s `onExport`. */
export function exportChart(fileName: string, make: () => Promise<BlobPart>): void {
  exportFile({
    title: 'Export the chart',
    holds: HOLDS,
    formats: [{ label: 'Image', fileName, make }],
  });
}
