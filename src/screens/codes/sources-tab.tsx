import { Columns3, Upload } from 'lucide-react';
import { RANKING_WORDS } from '../../analyses/coding/accuracy.ts';
import { RANKINGS } from '../../analyses/coding/engine/candidate.ts';
import type { CodingOverview } from '../../analyses/coding/worklist.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { Disclosure, Panel, Row, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import styles from './codes.module.css';
import { chooseCodedCases, chooseColumns, chooseDictionary } from './imports.tsx';

/** What the suggestions come from. */
export function SourcesTab({ overview }: { overview: CodingOverview }) {
  const { dictionary, sizes, begun, ranking } = overview;
  return (
    <Stack className={styles.sources}>
      <Panel title="Dictionary">
        <p translate="no">
          {dictionary
            ? `${quoted(dictionary.name)} has ${counted(dictionary.terms, 'term')} for ${counted(dictionary.codes, 'code')}.`
            : 'There is none, so only codes that cases have been given can be suggested.'}
        </p>
        <Hint>A table of codes and terms, ClaML XML, or the ICD-10-CM order file.</Hint>
        <Row>
          <Button icon={Upload} onClick={chooseDictionary}>
            {dictionary ? 'Replace the dictionary…' : 'Import a dictionary…'}
          </Button>
          {dictionary && <Button onClick={() => act('removeDictionary')}>Remove it</Button>}
        </Row>
      </Panel>
      <Panel title="Coded cases">
        <p>
          Coding is finished in {counted(sizes.finished, 'case')} and begun in {wholeNumber(begun)}.
        </p>
        <Hint>They teach the ranking your team’s own wording, and which terms to trust.</Hint>
        <Row>
          <Button icon={Columns3} onClick={chooseColumns}>
            Take codes from a column…
          </Button>
          <Button icon={Upload} onClick={chooseCodedCases}>
            Import coded JSONL…
          </Button>
        </Row>
      </Panel>
      <Disclosure title="Advanced">
        <Select
          label="Ranking"
          help={RANKING_WORDS[ranking].summary}
          options={RANKINGS.map((value) => ({ value, label: RANKING_WORDS[value].title }))}
          value={ranking}
          onChange={(chosen) => act('chooseCodeRanking', { ranking: chosen })}
        />
      </Disclosure>
    </Stack>
  );
}
