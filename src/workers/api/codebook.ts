import {
  otherOccurrences,
  phraseSample,
  phraseUses,
  untaggedPhrases,
} from '../../analyses/codebook/occurrences.ts';
import * as phraseLists from '../../analyses/codebook/phrase-lists.ts';
import { orderBySimilarity } from '../../analyses/suggest/similar-phrases.ts';
import { codebookTable, describedGroups } from '../../formats/codebook-table.ts';
import { checkFileSizes } from '../../formats/limits.ts';
import { readTable } from '../../formats/read-table.ts';
import { codebookOf } from '../../project/codebook.ts';
import { addGroup } from '../../project/commands/groups.ts';
import { codebookChanges, importCodebook } from '../../project/commands/import-codebook.ts';
import * as labelSets from '../../project/commands/label-sets.ts';
import { movePhrases, splitPhrase, tagOccurrences } from '../../project/commands/phrases.ts';
import { changeGroup, removeGroup } from '../../project/commands/reorganise.ts';
import { addStarterCodebook } from '../../project/commands/starter.ts';

export const commands = {
  ...labelSets,
  addGroup,
  addStarterCodebook,
  changeGroup,
  importCodebook,
  movePhrases,
  removeGroup,
  splitPhrase,
  tagOccurrences,
};

export const queries = {
  ...phraseLists,
  codebook: codebookOf,
  codebookChanges,
  codebookTable,
  otherOccurrences,
  phraseSample,
  phraseUses,
};

export const jobs = {
  orderBySimilarity,
  untaggedPhrases,
  async readCodebook(file: File) {
    checkFileSizes([file]);
    return describedGroups(
      await readTable({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }),
    );
  },
};
