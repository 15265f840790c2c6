import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './reader.module.css';

/** Room for the names under the words, and for the window's edge. */
const BELOW = 20;
const MARGIN = 8;

interface FloatingProps {
  label: string;
  /** The lines of the words that it belongs to. */
  anchor: () => DOMRect[];
  onDismiss: () => void;
  children: ReactNode;
}

/** Sits under its words, or over them where there is no room. It is in place before the next key arrives. */
export function Floating({ label, anchor, onDismiss, children }: FloatingProps) {
  const box = useRef<HTMLDivElement>(null);
  const position = useEffectEvent(() => {
    const lines = anchor();
    if (lines.length === 0) return;
    const { style, offsetWidth, offsetHeight } = box.current!;
    const below = lines.at(-1)!.bottom + BELOW;
    const top =
      below + offsetHeight + MARGIN < innerHeight ? below : lines[0].top - offsetHeight - MARGIN;
    const within = (wanted: number, room: number) =>
      `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
    style.top = within(top, innerHeight - offsetHeight);
    style.left = within(lines.at(-1)!.left, innerWidth - offsetWidth);
  });
  const dismissFrom = useEffectEvent(({ target }: Event) => {
    if (!box.current!.contains(target as Node)) onDismiss();
  });
  useLayoutEffect(() => position());
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('scroll', () => position(), options);
    addEventListener('resize', () => position(), options);
    addEventListener('mousedown', (event) => dismissFrom(event), options);
    addEventListener('keyup', (event) => event.key === 'Tab' && dismissFrom(event), options);
    return () => listening.abort();
  }, []);
  return (
    <div ref={box} role="group" aria-label={label} className={styles.floating}>
      {children}
    </div>
  );
}
