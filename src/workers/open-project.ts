/** The open project. It lives in one worker, which is never cancelled. */
import type { World } from '../project/edit.ts';
import { Editor } from '../project/editor.ts';
import { aboutOf, type Project } from '../project/project.ts';
import type { About } from '../project/records/about.ts';
import { Refusal } from '../refusal.ts';
import { editsBeyond, type Ancestry } from '../storage/ancestry.ts';
import { randomId } from '../storage/bytes.ts';
import { whenDatabaseIsLost } from '../storage/database.ts';
import { isDemoId } from '../storage/demo-id.ts';
import type { WorkingCopy } from '../storage/working-copy.ts';

export interface StorageStatus {
  id: string;
  isDemo: boolean;
  /** Every edit is durable in this browser. */
  isSaved: boolean;
  /** Why the last save failed. */
  problem: string | null;
  /** How many edits the newest file lacks; null if there has been no file. */
  fileLag: number | null;
  idleMinutes: number;
}

/** What the page shows of the open project without asking. */
export interface Status {
  /** Rises with every report, so that one that arrives late can be dropped. */
  sequence: number;
  /** Rises when any record changes, and when another project opens. */
  revision: number;
  project:
    (About & { opening: number; cases: number; undo: string | null; redo: string | null }) | null;
  /** Present while a project is open. */
  storage?: StorageStatus;
}

/** Where the open project is kept. */
export interface Keeping {
  copy: WorkingCopy;
  /** The edits that the newest file holds. */
  filed: Ancestry | undefined;
  /** Lets other tabs have the project. */
  release: () => void;
}

const world: World = { now: () => Date.now(), newId: randomId };

let open: { editor: Editor; keeping: Keeping } | undefined;
let opening = 0;
let revision = 0;
let sequence = 0;
let progress = 0;
let reportProgress: ((progress: number) => void) | undefined;

function requireOpen(): NonNullable<typeof open> {
  if (!open) throw new Refusal('No project is open. Open or unlock one first.');
  return open;
}

export function openEditor(): Editor {
  return requireOpen().editor;
}

export function openKeeping(): Keeping {
  return requireOpen().keeping;
}

/** An editor for a project that is not the open one. */
export function editorOf(project: Project): Editor {
  return new Editor(project, world);
}

function noteProgress(): void {
  progress++;
  reportProgress?.(progress);
}

/** Resolves once saving has moved on since `seen`, which is how the page hears of it unasked. */
export function nextProgress(seen: number): Promise<number> {
  return new Promise((resolve) => {
    reportProgress = resolve;
    if (progress > seen) resolve(progress);
  });
}

/** Has the open project, or `editor`'s, kept by `keeping` from now on. */
export function keepIn(keeping: Keeping, editor = openEditor()): void {
  open = { editor, keeping };
  keeping.copy.onProgress = noteProgress;
  whenDatabaseIsLost(() => {
    open?.keeping.copy.restore();
    noteProgress();
  });
  void keeping.copy.save();
}

/** Makes the working copy's project the open one, with nothing to undo. */
export function openProject(keeping: Keeping): void {
  const editor = editorOf(keeping.copy.project);
  editor.listen((changes) => {
    revision++;
    if (open?.editor === editor) open.keeping.copy.record(changes);
  });
  keepIn(keeping, editor);
  opening++;
  revision++;
}

/** Ends all editing at once. The caller finishes saving. */
export function detachProject(): Keeping | undefined {
  const keeping = open?.keeping;
  open = undefined;
  revision++;
  return keeping;
}

export function lagOf(ancestry: Ancestry, filed: Ancestry | undefined): number | null {
  return filed === undefined ? null : editsBeyond(ancestry, filed);
}

function storageStatus({ copy, filed }: Keeping): StorageStatus {
  const { id, ancestry, idleMinutes } = copy.identity;
  return {
    id,
    isDemo: isDemoId(id),
    isSaved: copy.isSaved,
    problem: copy.problem,
    fileLag: lagOf(ancestry, filed),
    idleMinutes,
  };
}

export function currentStatus(): Status {
  sequence++;
  if (!open) return { sequence, revision, project: null, storage: undefined };
  const { editor, keeping } = open;
  const project = {
    ...aboutOf(editor.project),
    opening,
    cases: editor.project.cases.size,
    undo: editor.nextUndo,
    redo: editor.nextRedo,
  };
  return { sequence, revision, project, storage: storageStatus(keeping) };
}
