import { beginProject, type NewProject } from '../../project/commands/about.ts';
import { addDemo } from '../../project/commands/demo.ts';
import { emptyProject } from '../../project/project.ts';
import { closeProject, openProject } from '../open-project.ts';

export const commands = {};

export const queries = {};

export const jobs = {
  closeProject,
  createProject(details: NewProject): void {
    openProject(emptyProject(), (editor) => editor.run(beginProject, details));
  },
  openDemo(): void {
    openProject(emptyProject(), (editor) => editor.run(addDemo, undefined));
  },
};
