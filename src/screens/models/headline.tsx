import { MEASURE_COLUMNS } from '../../analyses/classify/runs/measures.ts';
import {
  leadSentence,
  runTitle,
  validationTitle,
} from '../../analyses/classify/runs/result-wording.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { cellText } from '../../analyses/report/result-table.ts';
import { MEASURES } from '../../ml/metrics/reweigh.ts';
import { useProject } from '../../state/project.ts';
import { Stack } from '../../ui/layout.tsx';
import { FigureText } from '../../ui/result-grid.tsx';
import { Hint, Lead, Term } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import styles from './models.module.css';

const TESTED =
  'Every case was tested on a model that had not learned from it. “5-fold” tests a fifth of the cases at a time, and “× 3” does so in three rounds, shuffled anew.';

function Figures({ result: { summary } }: { result: RunResult }) {
  return (
    <dl className={styles.figures}>
      {MEASURES.map((measure) => {
        const { header, means, scale } = MEASURE_COLUMNS[measure];
        const repeats =
          summary.repeats > 1 ? ` This is the mean of ${summary.repeats} repeats.` : '';
        return (
          <div key={measure}>
            <dt>
              <Term means={`${means}${repeats} In brackets is the 95% interval.`}>{header}</Term>
            </dt>
            <dd>
              <FigureText cell={summary[measure]} scale={scale} />
            </dd>
            <dd>guessing {cellText(summary[measure].baseline, scale)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Headline({ result }: { result: RunResult }) {
  const { synthetic } = useProject();
  const { repeats, cases } = result.summary;
  const untested = result.used - cases;
  return (
    <Stack gap={1}>
      <div className={styles.headline}>
        <div role="status" aria-label="Summary">
          <Lead>{leadSentence(result)}</Lead>
        </div>
        <Figures result={result} />
      </div>
      <div className={styles.byline}>
        <Hint>
          {runTitle(result)}. <Term means={TESTED}>{validationTitle(result.plan.splitter)}</Term>
          {repeats > 1 && ': the counts are from the first round, the four figures are averages'}
          {untested > 0 &&
            `: the ${counted(untested, result.plan.splitter.name === 'by-year' ? 'earliest case' : 'other case')} only trained it`}
          .{synthetic && <strong> Synthetic cases: evidence of nothing.</strong>}
        </Hint>
      </div>
    </Stack>
  );
}
