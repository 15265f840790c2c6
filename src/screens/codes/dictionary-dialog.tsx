import { useEffect, useState } from 'react';
import type { OfferedDictionary } from '../../analyses/coding/dictionary-sheets.ts';
import type { DictionaryOptions } from '../../formats/dictionary/read-dictionary.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { ask, dispatch, useProject, useQuery } from '../../state/project.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Checkbox, Select } from '../../ui/inputs.tsx';
import { Disclosure, Row } from '../../ui/layout.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';
import { Hint, Lead } from '../../ui/text.tsx';
import { counted, listed, quoted } from '../../wording.ts';
import { Notes } from './notes.tsx';
import { useCodesTask } from './work.ts';

const FORMATS = { table: 'a table', claml: 'ClaML', 'order-file': 'an ICD-10-CM order file' };
const TERMS_SHOWN = 4;

const named = (names: string[]) => names.map((name) => ({ value: name, label: name }));

interface DictionaryDialogProps {
  name: string;
  read: OfferedDictionary;
  reread: (options: DictionaryOptions) => Promise<void>;
  onClose: () => void;
}

function Columns({
  read: { columns, sheets },
  reread,
}: Pick<DictionaryDialogProps, 'read' | 'reread'>) {
  if (!columns || columns.all.length < 3) return null;
  const { all, code, terms } = columns;
  const choose = (name: string, isOn: boolean) =>
    reread({
      sheet: sheets?.chosen,
      codeColumn: code,
      termColumns: isOn ? [...terms, name] : terms.filter((other) => other !== name),
    });
  return (
    <Disclosure title={`Codes from ${quoted(code)}, terms from ${listed(terms.map(quoted))}`}>
      <Select
        label="Column of codes"
        options={named(all)}
        value={code}
        onChange={(codeColumn) => reread({ sheet: sheets?.chosen, codeColumn })}
      />
      <Row gap={4} role="group" aria-label="Columns of terms">
        {all
          .filter((name) => name !== code)
          .map((name) => (
            <Checkbox
              key={name}
              label={name}
              disabled={terms.length === 1 && terms[0] === name}
              value={terms.includes(name)}
              onChange={(isOn) => choose(name, isOn)}
            />
          ))}
      </Row>
    </Disclosure>
  );
}

export function DictionaryDialog({ name, read, reread, onClose }: DictionaryDialogProps) {
  const { dictionary, format, codeCount, sheets, notes } = read;
  const { language } = useProject();
  const old = useQuery('codingOverview')?.dictionary;
  const isReading = useCodesTask() !== undefined;
  const [outside, setOutside] = useState<string[]>([]);
  useEffect(() => {
    ask('codesOutside', { codes: dictionary.codes }).then(setOutside, showProblem);
  }, [dictionary]);
  const consequences = [
    old && `It replaces ${quoted(old.name)}. Every confirmed code stays.`,
    outside.length > 0 &&
      `It lacks ${counted(outside.length, 'code')} that cases have been given, which they keep: ${listed(outside, 5)}.`,
  ].filter((note) => typeof note === 'string');
  const opening = {
    title: 'The first terms',
    columns: [{ header: 'Code' }, { header: 'Term' }],
    rows: dictionary.codes.slice(0, TERMS_SHOWN).map((code, at) => [code, dictionary.terms[at]]),
  };
  async function submit() {
    await dispatch('importDictionary', { name, ...dictionary });
    announce(`Imported ${counted(codeCount, 'code')}. Annotate now suggests them.`);
  }
  return (
    <FormDialog
      wide
      title="Import the dictionary"
      submit="Import"
      disabled={isReading}
      onSubmit={submit}
      onClose={onClose}
    >
      <Lead>
        {quoted(name)} is {FORMATS[format]} with {counted(dictionary.terms.length, 'term')} for{' '}
        {counted(codeCount, 'code')}.
      </Lead>
      {sheets && sheets.all.length > 1 && (
        <Select
          label="Sheet"
          options={named(sheets.all)}
          value={sheets.chosen}
          onChange={(sheet) => reread({ sheet })}
        />
      )}
      <ResultGrid table={opening} />
      <Columns read={read} reread={reread} />
      <Notes notes={[...notes, ...consequences]} />
      <Hint>
        It is kept in the project, and read in the project’s language, {LANGUAGES[language]}.
      </Hint>
    </FormDialog>
  );
}
