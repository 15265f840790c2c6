import { addGroup } from '../../project/commands/groups.ts';
import * as labelSets from '../../project/commands/label-sets.ts';
import { addStarterCodebook } from '../../project/commands/starter.ts';
import { codebookOf } from '../../project/codebook.ts';

export const commands = { ...labelSets, addGroup, addStarterCodebook };

export const queries = { codebook: codebookOf };

export const jobs = {};
