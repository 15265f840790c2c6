import { percent } from '../wording.ts';
import { Button } from './button.tsx';
import styles from './progress.module.css';

interface ProgressProps {
  title: string;
  /** From 0 to 1, or null while it is not known. */
  share: number | null;
  cancel?: () => void;
}

export function Progress({ title, share, cancel }: ProgressProps) {
  return (
    <div className={styles.progress}>
      <span>{title}</span>
      <progress aria-label={title} value={share ?? undefined} />
      {share !== null && <span className={styles.share}>{percent(share)}</span>}
      {cancel && (
        <Button small onClick={cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
