/** The open project. It lives in one worker, which is never cancelled. */
import type { World } from '../project/edit.ts';
import { Editor } from '../project/editor.ts';
import { aboutOf, type Project } from '../project/project.ts';
import type { About } from '../project/records/about.ts';
import { Refusal } from '../refusal.ts';

/** What the page shows of the open project without asking. */
export interface Status {
  /** Rises with every report, so that one that arrives late can be dropped. */
  sequence: number;
  /** Rises when any record changes, and when another project opens. */
  revision: number;
  project:
    (About & { opening: number; cases: number; undo: string | null; redo: string | null }) | null;
}

const world: World = {
  now: () => Date.now(),
  newId: () =>
    btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9)))).replaceAll('/', '_'),
};

let editor: Editor | undefined;
let opening = 0;
let revision = 0;
let sequence = 0;

export function openEditor(): Editor {
  if (!editor) throw new Refusal('No project is open. Open or unlock one first.');
  return editor;
}

/** Makes `project` the open one, once `prepare` has succeeded. */
export function openProject(project: Project, prepare?: (editor: Editor) => void): void {
  const next = new Editor(project, world);
  prepare?.(next);
  next.listen(() => revision++);
  editor = next;
  opening++;
  revision++;
}

export function closeProject(): void {
  editor = undefined;
  revision++;
}

export function currentStatus(): Status {
  const project = editor && {
    ...aboutOf(editor.project),
    opening,
    cases: editor.project.cases.size,
    undo: editor.nextUndo,
    redo: editor.nextRedo,
  };
  return { sequence: ++sequence, revision, project: project ?? null };
}
