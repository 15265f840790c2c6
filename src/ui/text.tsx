/** Small pieces of text with a meaning of their own. */
import { Popover } from '@base-ui/react/popover';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './text.module.css';

type Tone = 'plain' | 'accent' | 'caution' | 'danger';

/** For screen readers only. */
export function Hidden({ children }: { children: ReactNode }) {
  return <span className={styles.hidden}>{children}</span>;
}

/** The plain sentence that opens a result. */
export function Lead({ children }: { children: ReactNode }) {
  return <p className={styles.lead}>{children}</p>;
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className={styles.hint}>{children}</p>;
}

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}

const ICONS = { plain: Info, accent: Info, caution: TriangleAlert, danger: CircleAlert };

/** A message in the flow of the page. One of tone `danger` is read out at once. */
export function Callout({
  tone = 'plain',
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : undefined}
      className={classes(styles.callout, styles[tone])}
    >
      <Icon aria-hidden />
      <div>{children}</div>
      {action}
    </div>
  );
}

/** A term with its one-line explanation at hand, by pointer or keyboard. */
export function Term({ means, children }: { means: string; children: ReactNode }) {
  return (
    <Popover.Root>
      <Popover.Trigger openOnHover className={styles.term}>
        {children}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner sideOffset={6} className={styles.above}>
          <Popover.Popup aria-label="Explanation" className={styles.explanation}>
            {means}
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
