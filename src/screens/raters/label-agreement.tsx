import { useQuery, type Answer } from '../../state/project.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Hint, Lead, Term } from '../../ui/text.tsx';
import { counted, listed, percent, wholeNumber } from '../../wording.ts';
import { estimateColumns } from './estimate-columns.tsx';

type Measure = NonNullable<Answer<'labelAgreement'>>['measures'][number];

const TERMS: Record<Measure['measure'], [name: string, means: string]> = {
  cohen: [
    'Cohen’s kappa',
    'Agreement of two raters beyond chance, given how often each uses each class.',
  ],
  fleiss: [
    'Fleiss’ kappa',
    'Agreement of all raters beyond chance, given how often each class is used overall.',
  ],
  alpha: ['Krippendorff’s alpha', 'Like Fleiss’ kappa, with a correction for small samples.'],
  ac1: [
    'Gwet’s AC1',
    'Agreement beyond chance that, unlike kappa, is not pulled down when one class is very common.',
  ],
};

export function LabelAgreement({ set, name }: { set: string; name: string }) {
  const agreement = useQuery('labelAgreement', { set });
  if (!agreement) {
    return (
      <Panel title={name}>
        {agreement === null && (
          <Hint>No case has two raters’ labels yet. Merge a returned file.</Hint>
        )}
      </Panel>
    );
  }
  const { cases, agreed, interval, measures } = agreement;
  const hasSeveralPairs = measures.filter(({ measure }) => measure === 'cohen').length > 1;
  const title = ({ measure, raters }: Measure) => (
    <Term means={TERMS[measure][1]}>
      {TERMS[measure][0]}
      {hasSeveralPairs && raters.length > 0 && `, ${listed(raters)}`}
    </Term>
  );
  return (
    <Panel title={name}>
      <Lead>
        The raters agree on {wholeNumber(agreed)} of {counted(cases, 'case')},{' '}
        {percent(agreed / cases)}.
      </Lead>
      <Hint>
        95% interval {percent(interval.low)} to {percent(interval.high)}. Below, 0 is what chance
        gives and 1 is full agreement.
      </Hint>
      <DataTable<Measure>
        label={`Agreement on ${name}`}
        maxRows={8}
        columns={[
          { id: 'measure', header: 'Measure', cell: title },
          ...estimateColumns<Measure>('Value', (row) => row),
        ]}
        rows={measures}
        keyOf={({ measure, raters }) => JSON.stringify([measure, raters])}
      />
    </Panel>
  );
}
