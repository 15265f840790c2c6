import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import type { Phrase } from '../../project/phrases.ts';
import { useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { NO_GROUP } from '../../ui/group-picker-options.ts';
import { Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Hint } from '../../ui/text.tsx';
import { classes } from '../../ui/classes.ts';
import { counted, quoted } from '../../wording.ts';
import { MovePhrases } from './choose-group.tsx';
import styles from './codebook.module.css';
import type { Groups } from './group-name.tsx';
import { OccurrencesDialog } from './occurrences-dialog.tsx';
import { useFrequentPhrases } from './use-frequent-phrases.ts';

export function ProposalsTab({ groups }: Codebook) {
  return (
    <div className={classes(styles.columns, styles.narrowFirst)}>
      <Frequent groups={groups} />
      <LookAlikes groups={groups} />
    </div>
  );
}

function Frequent({ groups }: { groups: Groups }) {
  const frequent = useFrequentPhrases();
  const [wording, setWording] = useState<string>();
  return (
    <Stack gap={2}>
      <h2>Frequent, but never tagged</h2>
      {frequent ? (
        <>
          <Hint>From {counted(frequent.casesRead, 'case')}. Open one to see it in context.</Hint>
          <DataTable
            label="Frequent untagged phrases"
            columns={[
              { id: 'phrase', header: 'Phrase', value: ({ phrase }) => phrase },
              {
                id: 'cases',
                header: 'Cases',
                width: 5.5,
                numeric: true,
                value: ({ cases }) => cases,
              },
            ]}
            rows={frequent.phrases}
            keyOf={({ phrase }) => phrase}
            onOpen={({ phrase }) => setWording(phrase)}
            empty="No untagged phrase stands in two cases."
          />
        </>
      ) : (
        <Progress title="Reading the cases" share={null} />
      )}
      {wording && (
        <OccurrencesDialog
          {...{ wording, groups }}
          group={null}
          onClose={() => setWording(undefined)}
        />
      )}
    </Stack>
  );
}

type LookAlike = Answer<'lookAlikes'>[number];

function LookAlikes({ groups }: { groups: Groups }) {
  const sets = useQuery('lookAlikes');
  const [moving, setMoving] = useState<Phrase[]>();
  const nameOf = (group: string | null) => groups.find(({ id }) => id === group)?.name ?? NO_GROUP;
  const wordings = ({ members }: LookAlike) =>
    [...new Set(members.map(({ wording }) => quoted(wording)))].join(', ');
  return (
    <Stack gap={2}>
      <h2>Near-duplicates</h2>
      <Hint>
        They differ only in inflection, word order or a slip. Those in different groups come first.
      </Hint>
      {sets && (
        <DataTable<LookAlike>
          label="Near-duplicates"
          columns={[
            { id: 'phrases', header: 'Phrases', value: wordings },
            {
              id: 'groups',
              header: 'Groups',
              value: ({ members }) =>
                [...new Set(members.map(({ group }) => nameOf(group)))].join(' · '),
            },
            {
              id: 'unite',
              header: 'Action',
              width: 11,
              cell: ({ members, isDivided }) =>
                isDivided ? (
                  <Button small onClick={() => setMoving(members)}>
                    Put in one group…
                  </Button>
                ) : (
                  'None needed'
                ),
            },
          ]}
          rows={sets}
          keyOf={({ members }) => members[0].key}
          empty="No two phrases are nearly the same."
        />
      )}
      {moving && (
        <MovePhrases
          phrases={moving}
          groups={groups}
          likeliest={[...new Set(moving.flatMap(({ group }) => group ?? []))]}
          onClose={() => setMoving(undefined)}
        />
      )}
    </Stack>
  );
}
