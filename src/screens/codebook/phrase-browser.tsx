import { FolderInput } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Phrase } from '../../project/phrases.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { useSelection } from '../../ui/use-selection.ts';
import { counted, wholeNumber } from '../../wording.ts';
import { MovePhrases } from './choose-group.tsx';
import styles from './codebook.module.css';
import type { Groups } from './group-name.tsx';
import { PhrasePanel } from './phrase-panel.tsx';

interface PhraseBrowserProps<Listed extends Phrase> {
  label: string;
  list: { total: number; phrases: Listed[] };
  groups: Groups;
  columns?: TableColumn<Listed>[];
  /** Controls before the Move button, given the ticked phrases. */
  tools?: (ticked: Listed[]) => ReactNode;
  likeliestFor?: (phrase: Listed) => string[] | undefined;
  /** The key of the phrase to show first. */
  opened?: string;
  empty: string;
}

/** A list of phrases to tick and move, beside the uses of the one that is open. */
export function PhraseBrowser<Listed extends Phrase>(props: PhraseBrowserProps<Listed>) {
  const { label, list, groups, columns = [], tools, likeliestFor, empty } = props;
  const { phrases, total } = list;
  const [opened, setOpened] = useState({ key: props.opened, index: 0 });
  const [moving, setMoving] = useState<Listed[]>();
  const selection = useSelection(phrases.length, String(total));
  const ticked = phrases.filter(({ key }) => selection.has(key));
  // When the open phrase leaves the list, the one that takes its place opens.
  const current =
    phrases.find(({ key }) => key === opened.key) ??
    phrases.at(Math.min(opened.index, phrases.length - 1));

  return (
    <div className={classes(styles.columns, columns.length > 0 && styles.wideFirst)}>
      <Stack>
        <Row className={styles.toolbar}>
          {tools?.(ticked) ?? <Hint>{counted(total, 'phrase')}</Hint>}
          <Spacer />
          <Button
            small
            icon={FolderInput}
            disabled={ticked.length === 0}
            onClick={() => setMoving(ticked)}
          >
            Move {ticked.length > 0 && wholeNumber(ticked.length)} ticked…
          </Button>
        </Row>
        <DataTable
          {...{ label, selection, empty }}
          columns={[
            { id: 'phrase', header: 'Phrase', value: ({ wording }) => wording },
            { id: 'uses', header: 'Uses', width: 4.75, numeric: true, value: ({ uses }) => uses },
            ...columns,
          ]}
          rows={phrases}
          keyOf={({ key }) => key}
          current={current?.key}
          onOpen={(phrase) => setOpened({ key: phrase.key, index: phrases.indexOf(phrase) })}
        />
        {total > phrases.length && (
          <Hint>
            The commonest {wholeNumber(phrases.length)} of {counted(total, 'phrase')}.
          </Hint>
        )}
      </Stack>
      {current && (
        <PhrasePanel phrase={current} groups={groups} likeliest={likeliestFor?.(current)} />
      )}
      {moving && (
        <MovePhrases
          phrases={moving}
          groups={groups}
          likeliest={likeliestFor?.(moving[0])}
          onClose={() => setMoving(undefined)}
        />
      )}
    </div>
  );
}
