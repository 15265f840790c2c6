/** The ways in which a project comes to be open, and closed again. */
import { beginProject, describeProject, type NewProject } from '../../project/commands/about.ts';
import type { Command } from '../../project/edit.ts';
import { freeName } from '../../project/names.ts';
import { aboutOf, emptyProject, type Project } from '../../project/project.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { editsBeyond } from '../../storage/ancestry.ts';
import { removeFromStore, storedHead } from '../../storage/browser-store.ts';
import { randomId } from '../../storage/bytes.ts';
import { isDemoId, type DemoId } from '../../storage/demo-id.ts';
import { copyOf } from '../../storage/entries.ts';
import { newIdentity } from '../../storage/identity.ts';
import { newKeys } from '../../storage/keys.ts';
import { checkPassphrase } from '../../project/passphrase.ts';
import { readFileFront, readProjectFile, writeProjectFile } from '../../storage/project-file.ts';
import { holdProject } from '../../storage/tab-lock.ts';
import { WorkingCopy } from '../../storage/working-copy.ts';
import {
  currentStatus,
  detachProject,
  editorOf,
  keepIn,
  lagOf,
  openEditor,
  openKeeping,
  openProject,
  type Keeping,
} from '../open-project.ts';
import { DEMOS } from './demos.ts';
import { filedEdits, markFiled } from './filing.ts';

/** The demo lies in the same envelope, under a passphrase that is no secret. */
const DEMO_PASSPHRASE = 'demo';

function projectMadeBy<Args>(command: Command<Args>, args: Args): Project {
  const editor = editorOf(emptyProject());
  editor.run(command, args);
  return editor.project;
}

async function finish({ copy, release }: Keeping): Promise<void> {
  copy.dropRemovedCases();
  await copy.save();
  release();
}

/** Takes the project from other tabs, loads it, and only then lets go of the demo, if that is open. */
async function enter(id: string, load: () => Promise<WorkingCopy>): Promise<void> {
  if (currentStatus().storage?.isDemo === false)
    throw new Refusal('Lock the open project before opening another.');
  const release = await holdProject(id);
  try {
    const keeping = { copy: await load(), filed: await filedEdits(id), release };
    const demo = detachProject();
    openProject(keeping);
    if (demo) await finish(demo);
  } catch (error) {
    release();
    throw error;
  }
}

/** A demo that cannot be read is begun again. */
async function loadDemo(id: DemoId): Promise<WorkingCopy> {
  try {
    return await WorkingCopy.unlock(id, DEMO_PASSPHRASE);
  } catch (error) {
    if (isRefusal(error)) await removeFromStore(id);
    const { keys } = await newKeys(DEMO_PASSPHRASE, 1);
    const identity = { ...newIdentity(), id };
    return new WorkingCopy(projectMadeBy(DEMOS[id], undefined), keys, identity);
  }
}

export async function openDemo(id: DemoId = 'demo'): Promise<void> {
  if (currentStatus().storage?.id !== id) await enter(id, () => loadDemo(id));
}

function openDemoKeeping(): Keeping {
  if (currentStatus().storage?.isDemo) return openKeeping();
  throw new Refusal('The demo is not open.');
}

export function resetDemo(): void {
  const keeping = openDemoKeeping();
  const fill = DEMOS[keeping.copy.identity.id as DemoId];
  keeping.copy.replace(projectMadeBy(fill, undefined), keeping.copy.keys);
  openProject(keeping);
}

/** Returns the recovery key. */
export async function createProject(details: NewProject, passphrase: string): Promise<string> {
  checkPassphrase(passphrase);
  const project = projectMadeBy(beginProject, details);
  const { keys, recoveryKey } = await newKeys(passphrase);
  const identity = newIdentity();
  await enter(identity.id, async () => new WorkingCopy(project, keys, identity));
  return recoveryKey;
}

/** Carries the open demo on as an encrypted project. The stored demo stays as it was. */
export async function adoptDemo(proposedName: string, passphrase: string): Promise<string> {
  checkPassphrase(passphrase);
  const demo = openDemoKeeping();
  const name = freeName('project', proposedName, []);
  const { keys, recoveryKey } = await newKeys(passphrase);
  const identity = newIdentity();
  const release = await holdProject(identity.id);
  const editor = openEditor();
  // Whatever the demo has yet to write must not see the user's own cases.
  demo.copy.project = copyOf(editor.project);
  keepIn({ copy: new WorkingCopy(editor.project, keys, identity), filed: undefined, release });
  editor.run(describeProject, { ...aboutOf(editor.project), name });
  editor.forgetHistory();
  await finish(demo);
  return recoveryKey;
}

export function unlockProject(id: string, secret: string): Promise<void> {
  return enter(id, () => WorkingCopy.unlock(id, secret));
}

/** How a file stands to the copy of its project in this browser, as the edits that each alone holds. */
export async function inspectFile(file: Blob) {
  const { id, ancestry } = (await readFileFront(file)).manifest;
  const stored = (await storedHead(id).catch(() => undefined))?.manifest.ancestry ?? {};
  return {
    id,
    onlyInBrowser: editsBeyond(stored, ancestry),
    onlyInFile: editsBeyond(ancestry, stored),
  };
}

/** Opens an envelope in place of this browser's copy, which must hold nothing that it lacks. */
export async function openEnvelope(envelope: Blob, secret: string): Promise<void> {
  await enter((await readFileFront(envelope)).manifest.id, async () => {
    if ((await inspectFile(envelope)).onlyInBrowser > 0)
      throw new Refusal('This browser holds newer work than the file. Choose the file again.');
    const { project, keys, manifest } = await readProjectFile(envelope, secret);
    return new WorkingCopy(project, keys, manifest);
  });
}

export async function openFile(file: Blob, secret: string): Promise<void> {
  await openEnvelope(file, secret);
  await markFiled((await readFileFront(file)).manifest);
}

/** Opens a file beside this browser's copy, as a project with an id of its own. */
export async function openFileAsCopy(file: Blob, secret: string): Promise<void> {
  const { project, keys, manifest } = await readProjectFile(file, secret);
  const identity = { ...manifest, id: randomId() };
  await enter(identity.id, async () => new WorkingCopy(project, keys, identity));
}

async function strandedWork({ copy, filed }: Keeping): Promise<Blob | null> {
  await copy.save();
  const { project, keys, identity, isSaved } = copy;
  if (isSaved || lagOf(identity.ancestry, filed) === 0 || isDemoId(identity.id)) return null;
  return writeProjectFile(project, keys, identity);
}

/**
 * Returns the project as an envelope if it has work that is neither in the store nor in a file. If not
 * even that can be made, the project stays open.
 */
export async function closeProject(): Promise<Blob | null> {
  const keeping = detachProject();
  if (!keeping) return null;
  keeping.copy.dropRemovedCases();
  const envelope = await strandedWork(keeping).catch((error: unknown) => {
    openProject(keeping);
    throw error;
  });
  keeping.release();
  return envelope;
}

export async function removeProject(id: string): Promise<void> {
  if (currentStatus().storage?.id === id) await finish(detachProject()!);
  const release = await holdProject(id);
  await removeFromStore(id).finally(release);
}
