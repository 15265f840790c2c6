import { searchPattern } from '../../project/case-search.ts';
import type { CaseView } from '../../project/case-view.ts';
import { announce } from '../../state/notices.ts';
import { Row } from '../../ui/layout.tsx';
import { groupLook } from '../../ui/tagged-text.tsx';
import { counted } from '../../wording.ts';
import type { CaseEdits } from './case-edits.ts';
import type { Groups } from './groups.ts';
import { KeyButton } from './key-button.tsx';
import styles from './reader.module.css';
import type { Tagging } from './use-tagging.ts';

/** The rest follow as these are dealt with. */
const MOST_SHOWN = 20;

interface ReviewListProps {
  view: CaseView;
  edits: CaseEdits;
  tagging: Tagging;
  groups: Groups;
}

/** Tags whose words could not be followed when the text changed. Only the rater places them again. */
export function ReviewList({
  view: { toReview, content },
  edits,
  tagging,
  groups,
}: ReviewListProps) {
  if (toReview.length === 0) return null;
  const { selection } = tagging;

  function find(quote: string) {
    const matches = [...content.matchAll(new RegExp(searchPattern(quote), 'gi'))];
    const match = matches.find(({ index }) => index > (selection?.start ?? -1)) ?? matches.at(0);
    if (match) tagging.selectAround({ start: match.index, end: match.index + match[0].length });
    else announce('Those words are not in the new text. Select the words that took their place.');
  }

  return (
    <section aria-label="Tags to review" className={styles.review}>
      <p>
        The text has changed, and {counted(toReview.length, 'tag')} could not be placed with
        certainty. Select the right words and put each there, or delete it.
      </p>
      <ul>
        {toReview.slice(0, MOST_SHOWN).map(({ id, before, quote, after, group }) => (
          <li key={id}>
            <p translate="no">
              {before}
              <b>{quote}</b>
              {after} – {groupLook(groups.get(group)).name}
            </p>
            <Row gap={1}>
              <KeyButton onPress={() => find(quote)}>Find the words</KeyButton>
              <KeyButton
                disabled={!selection}
                onPress={() => (edits.place(id, selection!), tagging.toTag(id))}
              >
                Put on the selection
              </KeyButton>
              <KeyButton onPress={() => edits.deleteTag(id)}>Delete</KeyButton>
            </Row>
          </li>
        ))}
      </ul>
    </section>
  );
}
