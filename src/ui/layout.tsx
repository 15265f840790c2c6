import type { LucideIcon } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './layout.module.css';

type Box = ComponentProps<'div'> & { gap?: 1 | 2 | 3 | 4 | 5 };

export function Stack({ gap = 3, className, ...rest }: Box) {
  return <div className={classes(styles.stack, styles[`gap${gap}`], className)} {...rest} />;
}

/** Side by side, wrapping when there is no room. `bottom` lines up labelled controls with buttons. */
export function Row({ gap = 2, bottom, className, ...rest }: Box & { bottom?: boolean }) {
  return (
    <div
      className={classes(styles.row, styles[`gap${gap}`], bottom && styles.bottom, className)}
      {...rest}
    />
  );
}

/** Pushes what follows it in a row to the far end. */
export function Spacer() {
  return <span className={styles.spacer} />;
}

interface Titled {
  title: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A screen's frame. With `fill`, the last child takes the remaining height and scrolls by itself. */
export function Screen({ title, actions, fill, className, children }: Titled & { fill?: boolean }) {
  return (
    <div className={classes(styles.screen, fill && styles.fill, className)}>
      <Row gap={3}>
        <h1>{title}</h1>
        {actions}
      </Row>
      {children}
    </div>
  );
}

export function Panel({ title, actions, className, children }: Titled) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={classes(styles.panel, className)}>
      <Row>
        <h2 id={id}>{title}</h2>
        <Spacer />
        {actions}
      </Row>
      {children}
    </section>
  );
}

/** What a view needs before it can show anything, with the buttons that supply it. */
export function Empty({ icon: Icon, title, actions, children }: Titled & { icon: LucideIcon }) {
  return (
    <div className={styles.empty}>
      <Icon aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** Settings or detail that most people never need. */
export function Disclosure({ title, children }: Pick<Titled, 'title' | 'children'>) {
  return (
    <details className={styles.disclosure}>
      <summary>{title}</summary>
      <Stack>{children}</Stack>
    </details>
  );
}
