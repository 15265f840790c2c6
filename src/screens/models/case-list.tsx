import { useEffect, useState } from 'react';
import type { CasePick, TestedCase } from '../../analyses/classify/runs/run-cases.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { moveTo } from '../../state/place.ts';
import { act, useQuery } from '../../state/project.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Badge } from '../../ui/text.tsx';
import { percent } from '../../wording.ts';
import { CaseDialog } from './case-dialog.tsx';
import { useModelsPlace } from './place.ts';

function columnsOf({ summary, classes }: RunResult, pick: CasePick): TableColumn<TestedCase>[] {
  const classColumn = (id: 'truth' | 'predicted', header: string): TableColumn<TestedCase> => ({
    id,
    header,
    width: 14,
    value: (row) => summary.classes[row[id]].name,
  });
  return [
    { id: 'name', header: 'Case', width: 7, value: ({ name }) => name },
    ...(pick === 'disputed'
      ? [classColumn('truth', 'Label'), classColumn('predicted', 'Model’s answer')]
      : []),
    {
      id: 'confidence',
      header: 'How sure',
      width: 6.5,
      numeric: true,
      value: ({ probabilities, predicted }) => percent(probabilities[predicted]),
    },
    {
      id: 'text',
      header: 'Text',
      cell: ({ excerpt, classNow, truth }) => (
        <span translate="no">
          {classNow !== classes[truth] && <Badge tone="accent">Label changed</Badge>} {excerpt}
        </span>
      ),
    },
  ];
}

/** The picked cases, the model's surest first. Those listed count as having had their prediction seen. */
export function CaseList({
  result,
  pick,
  maxRows,
}: {
  result: RunResult;
  pick: CasePick;
  maxRows: number;
}) {
  const [range, setRange] = useState({ start: 0, end: 0 });
  const page = useQuery('pickedCases', { run: result.id, pick, ...range });
  const open = useModelsPlace().case;
  const { set } = result.selection;
  const listed = JSON.stringify(page?.rows.map(({ id }) => id) ?? []);
  useEffect(
    () => act('notePredictionsSeen', { cases: JSON.parse(listed) as string[], set }),
    [listed, set],
  );
  if (!page) return null;
  return (
    <>
      <DataTable
        label="Cases"
        columns={columnsOf(result, pick)}
        rows={page.rows}
        keyOf={({ id }) => id}
        paged={{ total: page.total, start: page.start, onRange: setRange }}
        maxRows={maxRows}
        current={open}
        onOpen={({ id }) => moveTo({ case: id })}
        empty="No case is here."
      />
      {open && <CaseDialog result={result} pick={pick} id={open} />}
    </>
  );
}
