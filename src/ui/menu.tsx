import { Menu as Base } from '@base-ui/react/menu';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  onSelect: () => unknown;
}

/** A list of actions under a button. An item that is `false` is left out. */
export function Menu({ button, items }: { button: ReactElement; items: (MenuItem | false)[] }) {
  return (
    <Base.Root>
      <Base.Trigger render={button} />
      <Base.Portal>
        <Base.Positioner sideOffset={4} align="end" className={styles.positioner}>
          <Base.Popup className={styles.popup}>
            {items
              .filter((item) => item !== false)
              .map(({ label, icon: Icon, disabled, onSelect }) => (
                <Base.Item
                  key={label}
                  className={styles.item}
                  disabled={disabled}
                  onClick={onSelect}
                >
                  {Icon && <Icon aria-hidden />}
                  {label}
                </Base.Item>
              ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
