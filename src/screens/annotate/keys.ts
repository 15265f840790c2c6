/** The screen's keys: letters, digits and named keys, which lie alike on Finnish and English keyboards. */
import { useEffect, useEffectEvent, useRef, type SyntheticEvent } from 'react';
import { ARROWS, isTyping, keyName } from '../../ui/keys.ts';
import { usePreferences } from './preferences.ts';

export type Bindings = Record<string, (() => unknown) | undefined>;

/** Held down, only these repeat: a resting finger must not accept, label or finish one thing after another. */
const REPEATING = /[←→↑↓]$|^[NP,.]$|^(Shift\+)?[ST]$/;

export function useKeys(bindings: Bindings, isOn = true): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = keyName(event);
    const run = name === null ? undefined : bindings[name];
    if (!run || !isOn || event.defaultPrevented || isTyping(event)) return;
    if (event.key.length === 1 && !usePreferences.getState().letterKeys) return;
    if (
      name === 'Enter' &&
      event.target instanceof Element &&
      event.target.closest('button, summary')
    )
      return;
    if (
      event.key in ARROWS &&
      event.target instanceof HTMLInputElement &&
      event.target.type === 'radio'
    )
      return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(name!)) run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export const READING_PANE = 'reading-pane';

export function focusText(): void {
  document.getElementById(READING_PANE)?.focus({ preventScroll: true });
}

/** For the screen's frame: once a list or switch has been set with the mouse, the keys go back to the text. */
export function useKeysBackToText() {
  const isByMouse = useRef(false);
  return {
    onPointerDownCapture: () => (isByMouse.current = true),
    onKeyDownCapture: () => (isByMouse.current = false),
    onChange: ({ target, currentTarget }: SyntheticEvent) => {
      const isSetting =
        target instanceof Element &&
        currentTarget.contains(target) &&
        target.matches('select, [type=checkbox], [type=radio]');
      if (isSetting && isByMouse.current) focusText();
    },
  };
}

/** For a text box: Escape hands the keys back to the text. */
export function leaveOnEscape({ key }: { key: string }): void {
  if (key === 'Escape') focusText();
}
