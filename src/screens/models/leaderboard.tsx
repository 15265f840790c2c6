import { ListOrdered, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MEASURE_COLUMNS } from '../../analyses/classify/runs/measures.ts';
import { leaderboardTable } from '../../analyses/classify/runs/result-tables.ts';
import { optimismNote, POOLING_NOTE } from '../../analyses/classify/runs/result-wording.ts';
import type { RunEntry } from '../../analyses/classify/runs/run-views.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { MOST_CASES_LEFT_OUT } from '../../analyses/classify/study.ts';
import { cellText } from '../../analyses/report/result-table.ts';
import { MEASURES } from '../../ml/metrics/reweigh.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { Button } from '../../ui/button.tsx';
import type { Selection } from '../../ui/data-table.tsx';
import { Empty, Row, Spacer, Stack } from '../../ui/layout.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';
import { ExportTableButton } from '../../ui/table-panel.tsx';
import { Hint } from '../../ui/text.tsx';
import { quoted, wholeNumber } from '../../wording.ts';
import styles from './models.module.css';
import { show } from './place.ts';
import { deleteRuns } from './result-actions.tsx';
import { SideBySide } from './side-by-side.tsx';

function baselineSentence({ summary }: RunEntry): string {
  const figures = MEASURES.map((measure) => {
    const { header, scale } = MEASURE_COLUMNS[measure];
    return `${header} ${cellText(summary[measure].baseline, scale)}`;
  });
  return `Always guessing ${quoted(summary.largestClass)}: ${figures.join(', ')}.`;
}

export function Leaderboard({ entries, offer }: { entries: RunEntry[]; offer: TrainingOffer }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [pair, setPair] = useState<RunEntry[]>();
  const limit =
    offer.labelled > MOST_CASES_LEFT_OUT &&
    `Compare methods leaves out leave-one-out past ${wholeNumber(MOST_CASES_LEFT_OUT)} cases.`;
  if (entries.length === 0) {
    return (
      <Empty icon={ListOrdered} title="No runs yet">
        Compare methods runs the published study’s table on your cases: three forests, nearest
        neighbours with 12 distances, discriminant analysis and naive Bayes, under 5-fold and
        leave-one-out validation. {limit}
      </Empty>
    );
  }
  const ids = entries.map(({ id }) => id);
  const chosen = ticked.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  const selection: Selection = {
    has: (id) => ticked.includes(id),
    set: (id, isTicked) =>
      setTicked(isTicked ? [...ticked, id] : ticked.filter((other) => other !== id)),
    all: chosen.length === entries.length,
    setAll: (isTicked) => setTicked(isTicked ? ids : []),
  };
  const table = leaderboardTable(entries);
  return (
    <Stack gap={2} role="region" aria-label="Runs">
      <Row>
        <div className={styles.byline}>
          <p role="status" aria-label="Runs compared">
            {optimismNote(entries.length)}
          </p>
          <Hint>{baselineSentence(entries[0])}</Hint>
        </div>
        <Spacer />
        <Button small disabled={chosen.length !== 2} onClick={() => setPair(chosen)}>
          {chosen.length === 2 ? 'Show side by side' : 'Tick two to compare'}
        </Button>
        <Button
          small
          icon={Trash2}
          disabled={chosen.length === 0}
          onClick={() => deleteRuns(chosen.map(({ id }) => id))}
        >
          Delete
        </Button>
        <ExportTableButton onExport={exportResultTable} table={table} />
      </Row>
      <ResultGrid
        table={{ ...table, rows: table.rows.slice(0, entries.length) }}
        keys={ids}
        maxRows={20}
        initialSort={{ id: MEASURE_COLUMNS.macroF1.header, desc: true }}
        selection={selection}
        onOpen={(run) => show({ set: offer.set, run })}
      />
      <Hint>
        In brackets are 95% intervals.{' '}
        {entries.some(({ plan }) => plan.splitter.name === 'leave-one-out') && POOLING_NOTE} {limit}
      </Hint>
      {pair && <SideBySide pair={pair} onClose={() => setPair(undefined)} />}
    </Stack>
  );
}
