/** Says which code the keys would act on, and offers the same as buttons. */
import { supportingWords } from '../../analyses/coding/case-codes.ts';
import type { CaseView } from '../../project/case-view.ts';
import { codeKeys, type CaseCoding } from '../../state/case-coding.ts';
import type { Span } from '../../text/tokens.ts';
import { Row } from '../../ui/layout.tsx';
import { quoted } from '../../wording.ts';
import { KeyButton } from './key-button.tsx';
import styles from './reader.module.css';

interface CodeBarProps {
  coding: CaseCoding;
  view: CaseView;
  selection: Span | undefined;
}

function describe({ coding: { current }, view: { content }, selection }: CodeBarProps): string {
  if (selection) return `Selected: ${quoted(content.slice(selection.start, selection.end))}`;
  if (!current) return 'To add a code, select its words and find it. K switches to tags.';
  const words = supportingWords(content, current);
  const denial = current.candidate?.negated ? ', negated' : '';
  return `${words && `${words}${denial} – `}${current.code} ${current.title}`;
}

export function CodeBar(props: CodeBarProps) {
  const { coding, selection } = props;
  const { current, likely, rows } = coding;
  const keys = codeKeys(coding);
  const action = (shortcut: string, label: string) => (
    <KeyButton shortcut={shortcut} onPress={keys[shortcut]!}>
      {label}
    </KeyButton>
  );
  return (
    <div className={styles.bar}>
      <p role="status" aria-label="Cursor" translate="no">
        {describe(props)}
      </p>
      {selection ? (
        <Row>{action('/', 'Find a code for these words')}</Row>
      ) : (
        <Row gap={1}>
          {current && current.decision !== 'confirmed' && action('A', 'Accept')}
          {current && current.decision !== 'rejected' && action('X', 'Reject')}
          {current?.decision && action('Delete', 'Take back')}
          {rows.length > 0 && action('S', 'Next code')}
          {likely > 0 && action('Shift+A', `Accept ${likely} likely`)}
        </Row>
      )}
    </div>
  );
}
