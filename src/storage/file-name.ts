import { nicknameOf } from './nickname.ts';

export const EXTENSION = '.claimbench';

/** Not the project's own name: browsers keep the names of files, unencrypted, in their history. */
export function fileNameOf(id: string): string {
  return nicknameOf(id) + EXTENSION;
}
