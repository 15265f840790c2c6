/** The project file's side of saving. What the store notes of it is a convenience, and may fail. */
import { Refusal } from '../../refusal.ts';
import { editsBeyond, type Ancestry } from '../../storage/ancestry.ts';
import { database } from '../../storage/database.ts';
import { isDemoId } from '../../storage/demo-id.ts';
import { readFileFront, writeProjectFile } from '../../storage/project-file.ts';
import { currentStatus, lagOf, openKeeping } from '../open-project.ts';

/** Which project a file holds, and which of its edits. */
interface Filed {
  id: string;
  ancestry: Ancestry;
}

export function filedEdits(id: string): Promise<Ancestry | undefined> {
  return database()
    .then((store) => store.get('filed', id))
    .catch(() => undefined);
}

export async function markFiled({ id, ancestry }: Filed): Promise<void> {
  if (currentStatus().storage?.id === id) openKeeping().filed = ancestry;
  await database()
    .then((store) => store.put('filed', ancestry, id))
    .catch(() => {});
}

async function checkReplaceable(file: Blob): Promise<void> {
  if (file.size === 0) return;
  const { identity } = openKeeping().copy;
  const { id, ancestry } = (await readFileFront(file)).manifest;
  if (id === identity.id && editsBeyond(ancestry, identity.ancestry) === 0) return;
  throw new Refusal('It now holds work that was saved somewhere else, so it was left as it is.');
}

/** The open project as a file. Refused if that would lose work in the file that it is `replacing`. */
export async function sealFile(replacing?: Blob): Promise<Filed & { content: Blob }> {
  if (replacing) await checkReplaceable(replacing);
  const { project, keys, identity } = openKeeping().copy;
  const { id, ancestry } = identity;
  if (isDemoId(id)) throw new Refusal('Make the demo a project of your own first.');
  return { id, ancestry, content: await writeProjectFile(project, keys, identity) };
}

export async function rememberHandle(id: string, handle: FileSystemFileHandle): Promise<void> {
  await (await database()).put('handles', handle, id);
}

export async function rememberedHandle(id: string): Promise<FileSystemFileHandle | undefined> {
  return (await database()).get('handles', id);
}

/** The encrypted projects in this browser, latest first, as far as they can be known unopened. */
export async function storedProjects() {
  const heads = await (await database()).getAll('heads');
  const manifests = heads.map(({ manifest }) => manifest).filter(({ id }) => !isDemoId(id));
  return Promise.all(
    manifests
      .sort((a, b) => b.saved - a.saved)
      .map(async ({ id, saved, ancestry }) => {
        const filed = await filedEdits(id);
        return { id, saved, fileLag: lagOf(ancestry, filed) };
      }),
  );
}
