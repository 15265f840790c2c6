import { go } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { wholeNumber } from '../../wording.ts';
import styles from './cases.module.css';

export function ProgressMeters() {
  const total = useProject().cases;
  const progress = useQuery('caseProgress');
  if (progress?.length === 0) return null;
  const isLabelled = progress?.some(({ id, cases }) => id !== 'tagged' && cases > 0);
  return (
    <div className={styles.meters}>
      {progress?.map(({ id, name, cases }) => (
        <label key={id} className={styles.meter}>
          <span>{name}</span>
          <span>
            {wholeNumber(cases)} of {wholeNumber(total)}
          </span>
          <progress value={cases} max={total} />
        </label>
      ))}
      {progress && (
        <Button look="link" onClick={() => go(isLabelled ? 'models' : 'annotate')}>
          {isLabelled ? 'See how well a model learns these labels' : 'Tag and label cases'}
        </Button>
      )}
    </div>
  );
}
