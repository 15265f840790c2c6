import type { Estimate } from '../../analyses/agreement/estimate.ts';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Term } from '../../ui/text.tsx';

const fixed = (value: number) => value.toFixed(2).replace('-', '−');

/** A figure and its interval, as two columns. */
export function estimateColumns<Row>(
  header: string,
  of: (row: Row) => Estimate,
): TableColumn<Row>[] {
  const figure = (estimate: Estimate) =>
    estimate.value === null ? (
      <Term means={estimate.reason}>undefined</Term>
    ) : (
      fixed(estimate.value)
    );
  const range = ({ interval }: Estimate) =>
    interval ? (
      `${fixed(interval.low)} to ${fixed(interval.high)}`
    ) : (
      <Term means="Resampling these cases does not move the figure, so it gives no interval.">
        none
      </Term>
    );
  return [
    {
      id: 'figure',
      header,
      width: 7,
      numeric: true,
      value: (row) => of(row).value,
      cell: (row) => figure(of(row)),
    },
    {
      id: 'interval',
      header: '95% interval',
      width: 9,
      numeric: true,
      cell: (row) => range(of(row)),
    },
  ];
}
