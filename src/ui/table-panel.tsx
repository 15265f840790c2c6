import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ResultTable } from '../analyses/report/result-table.ts';
import { IconButton } from './button.tsx';
import { Panel } from './layout.tsx';
import { ResultGrid } from './result-grid.tsx';

interface Exportable {
  table: ResultTable;
  onExport: (table: ResultTable) => void;
}

export function ExportTableButton({ table, onExport }: Exportable) {
  const label = `Export the table: ${table.title}`;
  return <IconButton small icon={Download} label={label} onClick={() => onExport(table)} />;
}

type TablePanelProps = ComponentProps<typeof ResultGrid> &
  Exportable & { actions?: ReactNode; children?: ReactNode };

/** A table of results under its title, with its export, and any `children` beneath. */
export function TablePanel({ actions, children, onExport, ...grid }: TablePanelProps) {
  const exportButton = <ExportTableButton table={grid.table} onExport={onExport} />;
  return (
    <Panel
      title={grid.table.title}
      actions={
        <>
          {actions}
          {exportButton}
        </>
      }
    >
      <ResultGrid {...grid} />
      {children}
    </Panel>
  );
}
