import { Bookmark, ChevronDown, FileText } from 'lucide-react';
import { overallTable } from '../../analyses/classify/runs/result-tables.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { announce } from '../../state/notices.ts';
import { go } from '../../state/place.ts';
import { dispatch } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { counted } from '../../wording.ts';
import { exportPlan, exportPredictions, exportReport } from './exports.ts';

export async function deleteRuns(runs: string[]): Promise<void> {
  await dispatch('deleteRuns', { runs });
  announce(`Deleted ${counted(runs.length, 'run')}. Undo takes that back.`);
}

export function ResultActions({ result }: { result: RunResult }) {
  return (
    <>
      <Button small icon={Bookmark} onClick={() => go('review', { keep: result.id })}>
        Keep this model…
      </Button>
      <Button small icon={FileText} onClick={() => exportReport(result)}>
        Report…
      </Button>
      <Menu
        button={
          <Button small>
            More <ChevronDown aria-hidden />
          </Button>
        }
        items={[
          {
            label: 'Export the overall figures…',
            onSelect: () => exportResultTable(overallTable(result)),
          },
          { label: 'Export each case’s prediction…', onSelect: () => exportPredictions(result) },
          {
            label: 'Export the plan and its table…',
            disabled: !result.canRefit,
            onSelect: () => exportPlan(result),
          },
          { label: 'Delete this run', onSelect: () => deleteRuns([result.id]) },
        ]}
      />
    </>
  );
}
