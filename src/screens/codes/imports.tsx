/** Bringing in a dictionary, and codes that people gave elsewhere. Each shows what it would do first. */
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { guessLanguage } from '../../analyses/import/guess-language.ts';
import type { CodedText } from '../../formats/coded-jsonl.ts';
import type { OfferedDictionary } from '../../analyses/coding/dictionary-sheets.ts';
import type { DictionaryOptions } from '../../formats/dictionary/read-dictionary.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { requireOwnProject } from '../../state/own-project.ts';
import { go, usePlace } from '../../state/place.ts';
import { ask, dispatch, onProjectClosed, useQuery, type Answer } from '../../state/project.ts';
import { runTask } from '../../state/tasks.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { pickFiles } from '../../ui/files.ts';
import { Checkbox } from '../../ui/inputs.tsx';
import { Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { DictionaryDialog } from './dictionary-dialog.tsx';
import { Notes } from './notes.tsx';
import { TASK } from './work.ts';

function ColumnsDialog({ onClose }: { onClose: () => void }) {
  const offered = useQuery('codeColumns');
  const [chosen, setChosen] = useState<string[]>();
  const [isComplete, setComplete] = useState(true);
  const columns = chosen ?? offered?.slice(0, 1).map(({ id }) => id) ?? [];
  const preview = useQuery('previewCodeColumns', { columns });
  const choose = (id: string, isOn: boolean) =>
    setChosen([...columns.filter((other) => other !== id), ...(isOn ? [id] : [])]);
  return (
    <FormDialog
      title="Take confirmed codes from columns"
      submit="Take the codes"
      disabled={!preview?.cases}
      onSubmit={() => dispatch('importCodeColumns', { columns, isComplete })}
      onClose={onClose}
    >
      {offered?.length === 0 && (
        <p>
          No column of the cases holds codes such as F32.1. Import one under Cases; it is added to
          the cases with the same ids.
        </p>
      )}
      <Stack gap={1} translate="no">
        {offered?.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            value={columns.includes(id)}
            onChange={(isOn) => choose(id, isOn)}
          />
        ))}
      </Stack>
      {preview && columns.length > 0 && (
        <>
          <Notes notes={preview.notes} />
          <Checkbox
            label="These are all of each case’s codes"
            help="The cases then count as finished. Turn this off if, say, only the main diagnosis is given."
            value={isComplete}
            onChange={setComplete}
          />
        </>
      )}
    </FormDialog>
  );
}

interface CodedFile {
  cases: CodedText[];
  notes: string[];
}

function CodedDialog({ file, onClose }: { file: CodedFile; onClose: () => void }) {
  const [preview, setPreview] = useState<Answer<'previewCodedTexts'>>();
  useEffect(() => {
    ask('previewCodedTexts', { texts: file.cases }).then(setPreview, showProblem);
  }, [file]);
  async function submit() {
    await dispatch('importCodedTexts', { texts: file.cases });
    announce(`Imported the codes of ${counted(preview!.cases, 'case')}.`);
  }
  return (
    <FormDialog
      title="Import coded cases"
      submit="Import"
      disabled={!preview?.cases}
      onSubmit={submit}
      onClose={onClose}
    >
      {preview && <Notes notes={[...preview.notes, ...file.notes]} />}
      <Hint>The codes count as confirmed, and the cases as finished.</Hint>
    </FormDialog>
  );
}

type Staged =
  | { kind: 'dictionary'; name: string; read: OfferedDictionary; reread: Reread }
  | { kind: 'coded'; file: CodedFile }
  | { kind: 'columns' };
type Reread = (options: DictionaryOptions) => Promise<void>;

/** Outside the screen, which begins anew when a project is created for the file. */
const useStaged = create<{ staged?: Staged }>(() => ({}));
const stage = (staged?: Staged) => useStaged.setState({ staged });

onProjectClosed(stage);

export async function chooseDictionary(): Promise<void> {
  const [file] = await pickFiles();
  if (!file) return;
  const reread: Reread = async (options) => {
    const read = await runTask(TASK, 'Reading the dictionary', ({ pool, signal }) =>
      pool.use((thread) => thread.call('readDictionary', file, options), signal),
    );
    if (read) stage({ kind: 'dictionary', name: file.name, read, reread });
  };
  await reread({});
}

export async function chooseCodedCases(): Promise<void> {
  const [picked] = await pickFiles({ accept: '.jsonl,.json,.ndjson,.txt' });
  if (!picked) return;
  const file = await runTask(TASK, 'Reading the coded cases', ({ pool, signal }) =>
    pool.use((thread) => thread.call('readCodedTexts', picked), signal),
  );
  if (!file) return;
  const language = guessLanguage(file.cases.map(({ text }) => text));
  if (!(await requireOwnProject({ name: 'My coded cases', language }))) return;
  if (usePlace.getState().screen !== 'codes') go('codes', {});
  stage({ kind: 'coded', file });
}

export const chooseColumns = () => stage({ kind: 'columns' });

export function ImportDialogs() {
  const { staged } = useStaged();
  const onClose = () => stage();
  if (staged?.kind === 'dictionary') return <DictionaryDialog {...staged} onClose={onClose} />;
  if (staged?.kind === 'coded') return <CodedDialog file={staged.file} onClose={onClose} />;
  return staged && <ColumnsDialog onClose={onClose} />;
}
