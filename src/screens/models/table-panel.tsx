import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ResultTable } from '../../analyses/report/result-table.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { IconButton } from '../../ui/button.tsx';
import { Panel } from '../../ui/layout.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';

export function ExportTableButton({ table }: { table: ResultTable }) {
  return (
    <IconButton
      small
      icon={Download}
      label={`Export the table: ${table.title}`}
      onClick={() => exportResultTable(table)}
    />
  );
}

/** A table of results under its title, with its export, and any `children` beneath. */
export function TablePanel({
  actions,
  children,
  ...grid
}: ComponentProps<typeof ResultGrid> & { actions?: ReactNode; children?: ReactNode }) {
  const buttons = (
    <>
      {actions}
      <ExportTableButton table={grid.table} />
    </>
  );
  return (
    <Panel title={grid.table.title} actions={buttons}>
      <ResultGrid {...grid} />
      {children}
    </Panel>
  );
}
