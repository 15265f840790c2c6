import { transfer } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { ImportChoices } from '../../analyses/import/choices.ts';
import { withoutExtension } from '../../formats/input-file.ts';
import { announce, isCancellation, messageOf } from '../../state/notices.ts';
import { requireOwnProject } from '../../state/own-project.ts';
import { go, usePlace } from '../../state/place.ts';
import { dispatch, inProject, useStatus } from '../../state/project.ts';
import { runTask, useTasks } from '../../state/tasks.ts';
import { compareCells } from '../../table/compare.ts';
import type { Language } from '../../text/languages.ts';
import { counted } from '../../wording.ts';
import type { Api } from '../../workers/api.ts';
import { describeImported } from './wording.ts';

export const READING = 'import';

type Preview = ReturnType<Api['previewImport']>;

interface Draft {
  /** What the user gave: a file's name, or a count of files. */
  title: string;
  projectName: string;
  choices: ImportChoices;
}

/** Resolves to true once the project's worker holds the files, and to undefined if reading is cancelled. */
function stage(files: File[], title: string, onProblem: (problem: string) => void) {
  return runTask(READING, `Reading ${title}`, async ({ pool, signal }) => {
    const { port1, port2 } = new MessageChannel();
    try {
      await pool.use(async (thread) => {
        await thread.call('readForImport', files, transfer(port1, [port1]));
        await inProject('stageImport', transfer(port2, [port2]));
      }, signal);
      return true;
    } catch (error) {
      if (!isCancellation(error)) onProblem(messageOf(error));
      return false;
    } finally {
      // The reader's memory is given back, and with it the file's text.
      pool.drain();
    }
  });
}

/** The latest preview, and whether it answers the present choices. One is worked out at a time. */
function usePreview(
  draft: Draft | undefined,
  isPaused: boolean,
  onProblem: (problem: string) => void,
) {
  const revision = useStatus((status) => status.revision);
  const [answer, setAnswer] = useState<{ draft: Draft; preview: Preview }>();
  const turn = useRef(Promise.resolve());
  const hasDraft = draft !== undefined;
  useEffect(() => () => setAnswer(undefined), [hasDraft]);
  useEffect(() => {
    if (!draft || isPaused) return;
    let isLatest = true;
    turn.current = turn.current.then(async () => {
      try {
        const preview = isLatest && (await inProject('previewImport', draft.choices));
        if (preview && isLatest) setAnswer({ draft, preview });
      } catch (error) {
        if (isLatest) onProblem(messageOf(error));
      }
    });
    return () => {
      isLatest = false;
    };
  }, [draft, isPaused, revision, onProblem]);
  return { preview: draft && answer?.preview, isCurrent: answer?.draft === draft };
}

async function addCases(choices: ImportChoices): Promise<void> {
  const imported = await dispatch('importStaged', choices);
  if (imported.tagsToReview > 0) go('annotate', { show: 'review' });
  else go('cases');
  announce(describeImported(imported));
}

async function addTables(choices: ImportChoices): Promise<void> {
  const { rows, first } = await dispatch('importStagedTables', choices);
  go('tables', { table: first });
  announce(`Imported ${counted(rows, 'row')}.`);
}

/** One import, from choosing files to the command. Leaving the screen or locking the project forgets the files. */
export function useImport() {
  const [draft, setDraft] = useState<Draft>();
  const [problem, setProblem] = useState<string>();
  const [phase, setPhase] = useState<'choosing' | 'creating' | 'importing'>('choosing');
  const { preview, isCurrent } = usePreview(draft, phase !== 'choosing', setProblem);

  useEffect(() => {
    const forget = () => {
      useTasks.getState()[READING]?.cancel();
      setDraft(undefined);
      void inProject('forgetImport');
    };
    const stopWatching = useStatus.subscribe(({ project }, previous) => {
      if (!project && previous.project?.synthetic === false) forget();
    });
    return () => {
      stopWatching();
      forget();
    };
  }, []);

  async function open(given: File[]) {
    if (given.length === 0 || phase !== 'choosing') return;
    const files = given.toSorted((a, b) => compareCells(a.name, b.name));
    const isOne = files.length === 1;
    const title = isOne ? files[0].name : counted(files.length, 'file');
    setDraft(undefined);
    setProblem(undefined);
    if (await stage(files, title, setProblem)) {
      const choices = usePlace.getState().at.as === 'tables' ? { tables: {} } : {};
      setDraft({ title, projectName: isOne ? withoutExtension(title) : 'My claims', choices });
    }
  }

  function choose(changes: ImportChoices) {
    setProblem(undefined);
    setDraft((now) => now && { ...now, choices: { ...now.choices, ...changes } });
  }

  async function commit(language: Language) {
    if (!draft) return;
    setPhase('creating');
    try {
      if (!(await requireOwnProject({ name: draft.projectName, language }))) return;
      setPhase('importing');
      await (preview && 'tables' in preview ? addTables : addCases)({ ...draft.choices, language });
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setPhase('choosing');
    }
  }

  return { draft, preview, isCurrent, problem, phase, open, choose, commit };
}
