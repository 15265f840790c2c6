import { Download, MousePointerClick } from 'lucide-react';
import { useState } from 'react';
import {
  confusionTable,
  MOST_MATRIX_CLASSES,
  type MatrixView,
} from '../../analyses/classify/runs/result-tables.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { Summary } from '../../ml/metrics/summary.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { moveTo } from '../../state/place.ts';
import { IconButton } from '../../ui/button.tsx';
import { figureSvg, imageExports } from '../../ui/charts/chart-image.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Panel } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';
import { Hint } from '../../ui/text.tsx';
import { quoted } from '../../wording.ts';
import { CaseList } from './case-list.tsx';
import { MatrixFigure } from './matrix-figure.tsx';
import { Matrix, type MatrixCell } from './matrix.tsx';
import styles from './models.module.css';
import { useModelsPlace } from './place.ts';

const VIEWS: { value: MatrixView; label: string }[] = [
  { value: 'counts', label: 'Counts' },
  { value: 'rows', label: 'Row shares' },
  { value: 'columns', label: 'Column shares' },
];

const keyOf = ({ truth, predicted }: MatrixCell) => `${truth}-${predicted}`;

function FilledCells({ summary: { confusion, classes } }: { summary: Summary }) {
  const cells = confusion
    .flatMap((row, truth) => row.map((count, predicted) => ({ truth, predicted, count })))
    .filter(({ count }) => count > 0);
  const table = {
    title: 'Labels and answers',
    columns: ['Label', 'Model’s answer', 'Cases'].map((header) => ({ header })),
    rows: cells.map(({ truth, predicted, count }) => [
      classes[truth].name,
      classes[predicted].name,
      count,
    ]),
  };
  return (
    <ResultGrid
      table={table}
      keys={cells.map(keyOf)}
      maxRows={8}
      initialSort={{ id: 'Cases', desc: true }}
      onOpen={(cell) => moveTo({ cell })}
    />
  );
}

function CellCases({ result, cell }: { result: RunResult; cell: MatrixCell }) {
  const [label, answer] = [cell.truth, cell.predicted].map((at) =>
    quoted(result.summary.classes[at].name),
  );
  const title =
    cell.truth === cell.predicted ? `Rightly called ${label}` : `${label}, taken for ${answer}`;
  return (
    <Panel title={title}>
      <CaseList key={keyOf(cell)} result={result} pick={cell} maxRows={6} />
    </Panel>
  );
}

export function MatrixTab({ result }: { result: RunResult }) {
  const { summary } = result;
  const [view, setView] = useState<MatrixView>('counts');
  const [truth, predicted] = (useModelsPlace().cell ?? '').split('-').map(Number);
  const open =
    summary.confusion[truth]?.[predicted] === undefined ? undefined : { truth, predicted };
  const fits = summary.classes.length <= MOST_MATRIX_CLASSES;
  const svg = () => figureSvg(<MatrixFigure summary={summary} view={view} />);
  const actions = (
    <>
      {fits && <Segmented label="Show as" options={VIEWS} value={view} onChange={setView} />}
      <Menu
        button={<IconButton small icon={Download} label="Export the confusion matrix" />}
        items={[
          ...(fits ? imageExports('Confusion matrix', svg, exportChart) : []),
          {
            label: 'Export as a table',
            onSelect: () => exportResultTable(confusionTable(summary, view)),
          },
        ]}
      />
    </>
  );
  return (
    <div className={styles.matrixAndCases}>
      <Panel title="Where it is right and wrong" actions={actions} className={styles.matrixPanel}>
        {fits ? (
          <Matrix
            summary={summary}
            view={view}
            open={open}
            onOpen={(cell) => moveTo({ run: result.id, cell: keyOf(cell) })}
          />
        ) : (
          <FilledCells summary={summary} />
        )}
      </Panel>
      {open ? (
        <CellCases result={result} cell={open} />
      ) : (
        <Empty icon={MousePointerClick} title="Choose a cell to read its cases">
          Each row is a label, and each column the model’s answer. Right answers lie on the
          diagonal; in the orange cells, the two disagree.
        </Empty>
      )}
    </div>
  );
}

export function DisputedTab({ result }: { result: RunResult }) {
  return (
    <Panel title="Labels that the model most confidently disputes">
      <Hint>
        Some of these may be slips in labelling. Correcting only these flatters the next result, so
        every label that you change after seeing a prediction is counted and reported.
      </Hint>
      <CaseList result={result} pick="disputed" maxRows={10} />
    </Panel>
  );
}
