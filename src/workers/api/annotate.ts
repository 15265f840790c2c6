import { guideCases } from '../../analyses/classify/guide-cases.ts';
import { guideLabelling } from '../../analyses/classify/guide.ts';
import { LessonBook } from '../../analyses/suggest/project-lessons.ts';
import { caseView } from '../../project/case-view.ts';
import { addCase, addPhrases, correctPhrase } from '../../project/commands/typed-cases.ts';
import {
  addTags,
  deleteTag,
  markCase,
  placeTag,
  regroupTag,
  rejectSuggestion,
} from '../../project/commands/tags.ts';
import { correctText } from '../../project/commands/texts.ts';
import type { Editor } from '../../project/editor.ts';
import type { Project } from '../../project/project.ts';
import { lastWorkedOn, queuePage, queueStep } from '../../project/queue.ts';
import type { AuditEntry } from '../../project/records/about.ts';
import { currentStatus, openEditor } from '../open-project.ts';
import { suggestionJobs } from '../suggestion-jobs.ts';

interface Watch {
  lessons: LessonBook;
  latest?: AuditEntry;
}

const watches = new WeakMap<Editor, Watch>();

/** Follows the open project's edits, from the first time that it is asked for. */
function watch(): Watch {
  const editor = openEditor();
  if (!watches.has(editor)) {
    const begun: Watch = { lessons: new LessonBook() };
    editor.listen((changes) => {
      begun.lessons.note(changes);
      begun.latest = changes.findLast(({ kind }) => kind === 'audit')?.after as
        AuditEntry | undefined;
    });
    watches.set(editor, begun);
  }
  return watches.get(editor)!;
}

function desk(project: Project, { id }: { id: string }) {
  const { latest } = watch();
  const isTakenBack = latest?.caseCount === 1 && /^(Undo|Redo):/.test(latest.action);
  return {
    asked: id,
    view: caseView(project, id),
    revision: currentStatus().revision,
    labelRevision: project.labels.revision,
    /** The latest edit, if it was an undo or redo in one case that is still there. */
    takenBack:
      isTakenBack && project.cases.get(latest.cases[0])
        ? { edit: latest.id, case: latest.cases[0] }
        : null,
  };
}

export const commands = {
  addCase,
  addPhrases,
  addTags,
  correctPhrase,
  correctText,
  deleteTag,
  markCase,
  placeTag,
  regroupTag,
  rejectSuggestion,
};

export const queries = { desk, guideCases, lastWorkedOn, queuePage, queueStep };

export const jobs = {
  ...suggestionJobs,
  guideLabelling,
  takeLessons: (afresh: boolean) => watch().lessons.take(openEditor().project, afresh),
};
