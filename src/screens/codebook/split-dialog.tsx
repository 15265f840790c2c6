import { useState } from 'react';
import type { Phrase } from '../../project/phrases.ts';
import { dispatch } from '../../state/project.ts';
import { partsOf } from '../../text/phrase-parts.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Select, type Option } from '../../ui/inputs.tsx';
import { counted, quoted } from '../../wording.ts';

/** Each place between two words, as the number of the word that follows it. */
export function splitOptions(wording: string): Option[] {
  const options: Option[] = [];
  for (let word = 1, parts; word < 40 && (parts = partsOf(wording, word)); word++) {
    options.push({
      value: String(word),
      label: parts.map(({ start, end }) => quoted(wording.slice(start, end))).join(' and '),
    });
  }
  return options;
}

export function SplitDialog({ phrase, onClose }: { phrase: Phrase; onClose: () => void }) {
  const [word, setWord] = useState('1');
  return (
    <FormDialog
      title={`Split ${quoted(phrase.wording)}`}
      submit="Split"
      onSubmit={() => dispatch('splitPhrase', { phrase, word: Number(word) })}
      onClose={onClose}
    >
      <Select
        label="Into"
        help={`This changes ${counted(phrase.uses, 'tag')}. A part that has been grouped before goes to its group.`}
        value={word}
        onChange={setWord}
        options={splitOptions(phrase.wording)}
      />
    </FormDialog>
  );
}
