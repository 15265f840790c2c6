import type { DescribedGroup } from '../../project/commands/import-codebook.ts';
import type { TaggedText } from '../tagged-text.ts';

/** What Claimbench keeps of a REFI-QDA project: its codes are groups, and its text sources are cases. */
export interface CodedProject {
  groups: DescribedGroup[];
  texts: TaggedText[];
}
