import type { DescribedGroup } from '../project/commands/import-codebook.ts';

/** A half-open range of UTF-16 units. */
export interface TextTag {
  start: number;
  end: number;
  /** The group's name, or '' for a phrase that has no group yet. */
  group: string;
  /** Who made the tag, where the format says. */
  rater?: string;
}

/** What every reader of tagged text yields, and every writer takes. */
export interface TaggedText {
  id: string | number;
  text: string;
  tags: TextTag[];
  /** Whatever else the file says of the case, such as labels and dates. On import these become columns. */
  fields?: Record<string, unknown>;
}

/** All that a file of tagged text gives an import. */
export interface TaggedFile {
  texts: TaggedText[];
  /** The codebook, where the format has one. */
  groups?: DescribedGroup[];
  /** What the file holds that was left out. */
  notes: string[];
}
