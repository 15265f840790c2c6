/** The two actions that change the key, after which everything is written again. */
import { purgeCases } from '../../project/commands/purge.ts';
import { copyOf } from '../../storage/entries.ts';
import { newKeys, unlockKeys, withNewDataKey } from '../../storage/keys.ts';
import { checkPassphrase } from '../../project/passphrase.ts';
import { editorOf, openKeeping, openProject } from '../open-project.ts';

/** `secret` is the present passphrase or recovery key. Returns the new recovery key. */
export async function changePassphrase(secret: string, passphrase: string): Promise<string> {
  checkPassphrase(passphrase);
  const { copy } = openKeeping();
  await unlockKeys(copy.keys.header, secret);
  const { keys, recoveryKey } = await newKeys(passphrase);
  copy.replace(copy.project, keys);
  await copy.save();
  return recoveryKey;
}

/** The project opens afresh, which drops the undo history and all that was derived from the cases. */
export async function purge(cases: string[]): Promise<void> {
  const keeping = openKeeping();
  const { copy } = keeping;
  const keys = await withNewDataKey(copy.keys);
  const editor = editorOf(copyOf(copy.project));
  editor.run(purgeCases, { cases });
  copy.replace(editor.project, keys);
  openProject(keeping);
  await copy.save();
}
