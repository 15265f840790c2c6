import { codeKeys, type CaseCoding } from '../../state/case-coding.ts';
import { focusText, type Bindings } from './keys.ts';
import { stepQueue } from './queue-state.ts';

export function finishCoding(coding: CaseCoding): void {
  focusText();
  coding.mark(true);
  stepQueue(1);
}

/** While codes show, the keys for suggestions act on them, and those that would make unseen tags rest. */
export function codingKeys(coding: CaseCoding | undefined): Bindings {
  return {
    ...(coding && codeKeys(coding)),
    'Shift+D': coding && (() => finishCoding(coding)),
    Enter: () => coding?.searchBox.current?.focus(),
    I: undefined,
    T: undefined,
    'Shift+T': undefined,
    O: undefined,
  };
}
