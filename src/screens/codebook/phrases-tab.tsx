import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import type { Phrase } from '../../project/phrases.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { useQuery } from '../../state/project.ts';
import { TextInput } from '../../ui/inputs.tsx';
import styles from './codebook.module.css';
import { groupColumn } from './group-name.tsx';
import { OccurrencesDialog } from './occurrences-dialog.tsx';
import { PhraseBrowser } from './phrase-browser.tsx';

export function PhrasesTab({ groups }: Codebook) {
  const [search, setSearch] = useState('');
  const list = useQuery('phraseList', { search });
  const tag = usePlace((place) => place.at.phraseOf);
  const asked = useQuery('phraseOfTag', { id: tag });
  if (!list || asked === undefined) return null;
  return (
    <>
      <PhraseBrowser
        label="Phrases"
        {...{ list, groups }}
        opened={asked?.key}
        columns={[groupColumn<Phrase>(groups, ({ group }) => group)]}
        tools={() => (
          <TextInput
            hideLabel
            type="search"
            label="Search phrases"
            placeholder="Search phrases"
            className={styles.search}
            value={search}
            onChange={setSearch}
          />
        )}
        empty={
          search
            ? 'No phrase has those letters.'
            : 'No phrase has been tagged yet. Select words in Annotate to tag them.'
        }
      />
      {tag && asked && (
        <OccurrencesDialog
          wording={asked.wording}
          group={asked.group}
          groups={groups}
          onClose={() => moveTo({ phraseOf: undefined })}
        />
      )}
    </>
  );
}
