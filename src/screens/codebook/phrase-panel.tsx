import { FolderInput, Scissors, TextSearch } from 'lucide-react';
import { useState } from 'react';
import type { Phrase } from '../../project/phrases.ts';
import { go } from '../../state/place.ts';
import { useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import { MovePhrases } from './choose-group.tsx';
import styles from './codebook.module.css';
import type { Groups } from './group-name.tsx';
import { OccurrenceTable } from './occurrence-table.tsx';
import { OccurrencesDialog } from './occurrences-dialog.tsx';
import { SplitDialog, splitOptions } from './split-dialog.tsx';

/** Every use of one phrase in context, and what can be done to them all. */
export function PhrasePanel({
  phrase,
  groups,
  likeliest,
}: {
  phrase: Phrase;
  groups: Groups;
  likeliest?: string[];
}) {
  const [dialog, setDialog] = useState<{ name: 'move' | 'split' | 'others'; phrase: Phrase }>();
  const { total = 0, uses = [] } =
    useQuery('phraseUses', { folded: phrase.folded, group: phrase.group }) ?? {};
  const open = (name: 'move' | 'split' | 'others') => () => setDialog({ name, phrase });
  const close = () => setDialog(undefined);
  return (
    <Stack role="region" aria-label="Uses of the phrase">
      <Row className={styles.toolbar}>
        <h2 className={styles.heading}>{quoted(phrase.wording)}</h2>
        <Button small icon={FolderInput} onClick={open('move')}>
          Move…
        </Button>
        <Button
          small
          icon={Scissors}
          disabled={phrase.uses === 0 || splitOptions(phrase.wording).length === 0}
          onClick={open('split')}
        >
          Split…
        </Button>
        <Button small icon={TextSearch} onClick={open('others')}>
          Tag others…
        </Button>
      </Row>
      <OccurrenceTable
        label="Uses"
        rows={uses}
        empty="An imported codebook lists this phrase, but no case uses it yet."
        onOpen={(use) => go('annotate', { case: use.case, tag: use.key })}
      />
      {total > uses.length && (
        <Hint>
          The first {wholeNumber(uses.length)} of {counted(total, 'use')}.
        </Hint>
      )}
      {dialog?.name === 'move' && (
        <MovePhrases phrases={[dialog.phrase]} {...{ groups, likeliest }} onClose={close} />
      )}
      {dialog?.name === 'split' && <SplitDialog phrase={dialog.phrase} onClose={close} />}
      {dialog?.name === 'others' && (
        <OccurrencesDialog
          wording={dialog.phrase.wording}
          group={dialog.phrase.group}
          groups={groups}
          onClose={close}
        />
      )}
    </Stack>
  );
}
