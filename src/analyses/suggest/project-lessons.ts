/** What a project teaches the tagger: the current rater's work alone, so that a suggestion never reveals another's. */
import { seededRandom, shuffle } from '../../math/random.ts';
import { textOf } from '../../project/case-values.ts';
import { orderedCases, orderedGroups } from '../../project/order.ts';
import { ownReading, ownRejections, ownTags } from '../../project/own-work.ts';
import { aboutOf, type Change, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { Language } from '../../text/languages.ts';
import type { GroupHint } from './group-ranker.ts';
import type { TaggedDocument } from './tagged-document.ts';

/** A tagger is given no more than this to begin with, whatever the project's size. */
const MOST_CHARACTERS = 2_000_000;
const MOST_TAGS = 50_000;
/** Past this many changed cases, starting afresh is quicker and better than revising each. */
const MOST_REVISED = 20;
const LISTED_PHRASES = 'listed phrases';

export interface Lessons {
  /** Given when the tagger is to start afresh. */
  language?: Language;
  documents: [string, TaggedDocument][];
  groups: GroupHint[];
}

/** Imported tags are taken to be all that their text has. */
function documentOf(project: Project, record: Case | undefined): TaggedDocument {
  if (!record) return { text: '', tags: [] };
  const tags = ownTags(project, record);
  return {
    text: textOf(project, record),
    tags: tags.map(({ start, end, group }) => ({ start, end, group })),
    rejected: ownRejections(project, record),
    complete:
      ownReading(project, record)?.status === 'done' ||
      tags.some(({ origin }) => origin === 'imported'),
  };
}

function listedDocument(project: Project): TaggedDocument {
  let text = '';
  const tags = [...project.listedPhrases.values()].slice(0, MOST_TAGS).map(({ phrase, group }) => {
    const start = text.length;
    text += `${phrase}\n`;
    return { start, end: start + phrase.length, group };
  });
  return { text, tags };
}

/** Cases that were marked or had a suggestion turned down come first, then a random sample of the rest. */
function sampledDocuments(project: Project): Lessons['documents'] {
  const { readings, rejections, tags, cases } = project;
  const marked = [...readings.values(), ...rejections.values()].map((record) => record.case);
  const others = shuffle([...orderedCases(project)], seededRandom(1));
  const documents = new Map<string, TaggedDocument>();
  let [characters, tagCount] = [0, 0];
  for (const record of [
    ...marked.map((id) => cases.get(id)),
    ...others.filter(({ id }) => tags.count('case', id) > 0),
  ]) {
    if (characters > MOST_CHARACTERS || tagCount > MOST_TAGS) break;
    if (!record || documents.has(record.id)) continue;
    const tagged = documentOf(project, record);
    documents.set(record.id, tagged);
    characters += tagged.text.length;
    tagCount += tagged.tags.length;
  }
  return [...documents];
}

/** Notes what edits have touched, and hands out just what a tagger has not yet been taught. */
export class LessonBook {
  /** Null when the tagger must start afresh. */
  #changed: Set<string> | null = null;

  note(changes: readonly Change[]): void {
    for (const { kind, id, before, after } of changes) {
      if (kind === 'about' || kind === 'listedPhrases' || this.#changed?.size === MOST_REVISED)
        this.#changed = null;
      if (!this.#changed) return;
      if (kind === 'cases') this.#changed.add(id);
      if (kind === 'tags' || kind === 'rejections' || kind === 'readings')
        this.#changed.add(Reflect.get((after ?? before)!, 'case') as string);
    }
  }

  take(project: Project, afresh: boolean): Lessons {
    const changed = afresh ? null : this.#changed;
    this.#changed = new Set();
    const groups = orderedGroups(project);
    if (changed)
      return {
        groups,
        documents: [...changed].map((id) => [id, documentOf(project, project.cases.get(id))]),
      };
    return {
      groups,
      language: aboutOf(project).language,
      documents: [[LISTED_PHRASES, listedDocument(project)], ...sampledDocuments(project)],
    };
  }
}
