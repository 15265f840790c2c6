/** The parts of the worklist that show the open case. */
import type { Answer } from '../../state/project.ts';
import { Stack } from '../../ui/layout.tsx';
import { Reasons } from '../../ui/reasons.tsx';
import { TaggedText } from '../../ui/tagged-text.tsx';
import { Badge, Callout, Hint } from '../../ui/text.tsx';
import { percent } from '../../wording.ts';
import styles from './screening.module.css';

interface CaseProps {
  open: NonNullable<NonNullable<Answer<'screeningWorklist'>>['open']>;
}

export function riskText(risk: number | null): string {
  return risk === null ? 'Unknown' : percent(risk, risk < 0.1 || risk > 0.99 ? 1 : 0);
}

export function CaseHeading({ open: { shown, verdict } }: CaseProps) {
  return (
    <div>
      <h3>{shown ? `Risk: ${riskText(shown.risk).toLowerCase()}` : 'Random case'}</h3>
      <Hint>
        {!shown && 'It checks the model, so its risk is hidden. '}
        {verdict ? `Verdict: ${verdict.name}.` : 'A digit gives your verdict.'}
      </Hint>
    </div>
  );
}

export function CaseFields({ open: { shown, remarks, date, fields, text } }: CaseProps) {
  return (
    <Stack>
      {shown && (
        <div role="group" aria-label="Filters that fire" className={styles.fired} translate="no">
          <Hint>{shown.fired.length > 0 ? 'Filters that fire:' : 'No audit filter fires.'}</Hint>
          {shown.fired.map((name) => (
            <Badge key={name} tone="caution">
              {name}
            </Badge>
          ))}
        </div>
      )}
      <dl className={styles.fields} translate="no">
        {[...(date ? [{ name: 'Date', value: date }] : []), ...fields].map(
          ({ name, value }, at) => (
            <div key={at}>
              <dt>{name}</dt>
              <dd>{value ?? '–'}</dd>
            </div>
          ),
        )}
      </dl>
      {remarks.length > 0 && <Callout>{remarks.join(' ')}</Callout>}
      {text && <TaggedText text={text} marks={[]} compact />}
    </Stack>
  );
}

export function CaseReasons({ open: { reasons } }: CaseProps) {
  const hint =
    'Percentage points that each adds to the risk or takes from it, compared with typical values.';
  return reasons && <Reasons reasons={reasons} hint={hint} />;
}
