/** Says what the keys would act on, and offers the same as buttons. */
import type { CaseView } from '../../project/case-view.ts';
import { Row } from '../../ui/layout.tsx';
import { groupLook } from '../../ui/tagged-text.tsx';
import { counted, quoted } from '../../wording.ts';
import type { Groups } from './groups.ts';
import { KeyButton } from './key-button.tsx';
import styles from './reader.module.css';
import type { Tagging } from './use-tagging.ts';

export function CursorActions({ tagging, onCorrect }: { tagging: Tagging; onCorrect: () => void }) {
  const { tag, suggestion, selection, suggestions } = tagging;
  const action = (shortcut: string, label: string, onPress: () => unknown) => (
    <KeyButton key={shortcut} shortcut={shortcut} onPress={onPress}>
      {label}
    </KeyButton>
  );
  const pick = (label: string) => action('Enter', label, () => tagging.float('picker'));
  return (
    <Row gap={1}>
      {selection && [
        pick('Choose a group'),
        action('I', 'No group yet', () => tagging.choose(null)),
      ]}
      {suggestion && [
        action('A', 'Accept', tagging.accept),
        action('X', 'Reject', tagging.reject),
        pick('Another group'),
      ]}
      {tag && [
        pick(tag.group ? 'Change group' : 'Choose a group'),
        tagging.line && action('E', 'Correct', onCorrect),
        action('Delete', tagging.removesPhrase ? 'Remove phrase' : 'Delete tag', tagging.remove),
        action('O', 'Tag it elsewhere', tagging.findOthers),
      ]}
      {!suggestion &&
        !tag &&
        suggestions.length > 0 &&
        action('S', 'Next suggestion', () => tagging.stepSuggestion(1))}
      {suggestion &&
        suggestions.length > 1 &&
        action('Shift+A', `Accept all ${suggestions.length}`, tagging.acceptAll)}
    </Row>
  );
}

function describe(
  { tag, suggestion, suggestions, span }: Tagging,
  view: CaseView,
  groups: Groups,
): string {
  if (!span) {
    const waiting =
      suggestions.length > 0 ? ` ${counted(suggestions.length, 'suggestion')} to answer.` : '';
    return view.content
      ? `Select words with the mouse, or with the arrow keys and Shift.${waiting}`
      : '';
  }
  const words = quoted(view.content.slice(span.start, span.end));
  const marked = tag ?? suggestion;
  if (!marked) return `Selected: ${words}`;
  const what = tag
    ? 'Tag'
    : `Suggestion ${suggestions.indexOf(suggestion!) + 1} of ${suggestions.length}`;
  return `${what}: ${words}${marked.negated ? ', negated' : ''} – ${groupLook(groups.get(marked.group)).name}`;
}

interface CursorBarProps {
  tagging: Tagging;
  view: CaseView;
  groups: Groups;
  onCorrect: () => void;
}

export function CursorBar({ tagging, view, groups, onCorrect }: CursorBarProps) {
  return (
    <div className={styles.bar}>
      <p role="status" aria-label="Cursor" translate="no">
        {describe(tagging, view, groups)}
      </p>
      {!tagging.floating && <CursorActions tagging={tagging} onCorrect={onCorrect} />}
    </div>
  );
}
