import { Target } from 'lucide-react';
import {
  accuracyNotes,
  accuracySentence,
  accuracyTable,
  FEWEST_CHECKED,
} from '../../analyses/coding/accuracy.ts';
import type { CodingOverview } from '../../analyses/coding/worklist.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { go } from '../../state/place.ts';
import { Button } from '../../ui/button.tsx';
import { Empty, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Lead } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { Notes } from './notes.tsx';
import { measureCoding } from './work.ts';

export function AccuracyTab({ overview: { check, sizes } }: { overview: CodingOverview }) {
  if (!check && sizes.finished < FEWEST_CHECKED) {
    const button = <Button onClick={() => go('annotate')}>Code cases</Button>;
    return (
      <Empty icon={Target} title="Too few coded cases to measure" actions={button}>
        Suggestions are measured against confirmed codes. Finish coding at least {FEWEST_CHECKED}{' '}
        cases, or import coded ones.
      </Empty>
    );
  }
  if (!check) {
    const button = <Button onClick={measureCoding}>Measure</Button>;
    return (
      <Empty icon={Target} title="How good are the suggestions?" actions={button}>
        Each of the {counted(sizes.finished, 'finished case')} is coded again, having learned only
        from others, and the result is compared with its confirmed codes.
      </Empty>
    );
  }
  const again = (
    <Button small onClick={measureCoding}>
      Measure again
    </Button>
  );
  return (
    <Stack>
      <div role="status" aria-label="Summary">
        <Lead>{accuracySentence(check)}</Lead>
      </div>
      {check.isOutOfDate && (
        <Callout tone="caution" action={again}>
          Out of date: the codes, the dictionary or the ranking have changed since.
        </Callout>
      )}
      <TablePanel table={accuracyTable(check)} onExport={exportResultTable}>
        <Notes notes={accuracyNotes(check)} />
      </TablePanel>
    </Stack>
  );
}
