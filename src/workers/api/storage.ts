import { beginProject, type NewProject } from '../../project/commands/about.ts';
import { addDemo } from '../../project/commands/demo.ts';
import { emptyProject } from '../../project/project.ts';
import { checkPassphrase } from '../../storage/passphrase.ts';
import { newRecoveryKey } from '../../storage/recovery-key.ts';
import { closeProject, openProject } from '../open-project.ts';

export const commands = {};

export const queries = {};

export const jobs = {
  closeProject,
  createProject(details: NewProject, passphrase: string): string {
    checkPassphrase(passphrase);
    openProject(emptyProject(), (editor) => editor.run(beginProject, details));
    return newRecoveryKey();
  },
  adoptDemo(_: NewProject, passphrase: string): string {
    checkPassphrase(passphrase);
    return newRecoveryKey();
  },
  openDemo(): void {
    openProject(emptyProject(), (editor) => editor.run(addDemo, undefined));
  },
};
