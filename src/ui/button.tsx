import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { classes } from './classes.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  /** A view has one primary button at most. */
  look?: 'plain' | 'primary' | 'quiet' | 'danger' | 'link';
  small?: boolean;
  icon?: LucideIcon;
}

export function Button({
  look = 'plain',
  small,
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={classes(styles.button, styles[look], small && styles.small, className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only its icon; `label` names it and is its tooltip. */
export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      className={classes(styles.square, className)}
      {...rest}
    />
  );
}
