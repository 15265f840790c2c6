/** Why a model gave its answer for one case: as a list, and as marks for `TaggedText`. */
import type { PlacedReason } from '../analyses/classify/runs/reason-spans.ts';
import styles from './reasons.module.css';
import type { Mark } from './tagged-text.tsx';
import { Hint } from './text.tsx';

const POINTS = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
const POINTS_MEAN =
  'Roughly how many percentage points each adds to that probability, or takes from it.';

const asPoints = (effect: number) =>
  `${effect > 0 ? 'for' : 'against'} ${POINTS.format(Math.abs(effect) * 100)}`;

export function reasonMarks(reasons: PlacedReason[]): Mark[] {
  const strongest = Math.abs(reasons[0]?.effect);
  return reasons.flatMap(({ spans, effect }, rank) =>
    spans.map(({ start, end }, index) => ({
      id: `${rank} ${index}`,
      start,
      end,
      kind: 'weight',
      weight: effect / strongest,
    })),
  );
}

interface ReasonsProps {
  reasons: Omit<PlacedReason, 'spans'>[];
  /** What the numbers mean. */
  hint?: string;
  effectText?: (effect: number) => string;
}

export function Reasons({ reasons, hint = POINTS_MEAN, effectText = asPoints }: ReasonsProps) {
  if (reasons.length === 0) return <Hint>No single phrase, word or field changes the answer.</Hint>;
  return (
    <>
      <ul aria-label="Reasons" className={styles.reasons} translate="no">
        {reasons.map(({ name, kind, effect }) => (
          <li key={`${kind} ${name}`} className={effect > 0 ? styles.for : styles.against}>
            <span>{name}</span>
            <span>{effectText(effect)}</span>
          </li>
        ))}
      </ul>
      <Hint>{hint}</Hint>
    </>
  );
}
