/** One case's codes as a coder sees them: suggestions, with the decisions made so far. */
import { codeTitles, rankingOf } from '../../project/codes.ts';
import type { Project } from '../../project/project.ts';
import type { Span } from '../../text/tokens.ts';
import { quoted } from '../../wording.ts';
import type { Candidate, Ranking } from './engine/candidate.ts';
import type { Coder } from './engine/coder.ts';
import { hasWords, startStamp } from './lessons.ts';

/** A long report may have twenty codes that would be given, and the near misses must still show. */
const MOST_CANDIDATES = 40;
const MOST_WEAK = 10;
const NEGLIGIBLE = 0.02;
const WEAK = 0.15;

/** The candidates worth a coder's glance. A denied term shows, so that its absence is no puzzle. */
export function candidatesToShow(coder: Coder, text: string, ranking: Ranking): Candidate[] {
  // The limits are on the default ranking's scale.
  if (ranking !== 'logistic') return coder.suggest(text, { ranking, most: MOST_WEAK });
  return coder
    .suggest(text, { ranking, most: MOST_CANDIDATES })
    .filter(({ decided, negated, score, measures }, rank) => {
      if (decided || (negated && measures.exact === 1)) return true;
      return score >= (rank < MOST_WEAK ? NEGLIGIBLE : WEAK);
    });
}

/** Null if there is no such case. */
export function codesOfCase(project: Project, { id }: { id: string }) {
  const record = project.cases.get(id);
  if (!record) return null;
  const { confirmed = [], rejected = [], status = 'begun' } = project.codings.get(id) ?? {};
  const titles = codeTitles(project);
  const unlisted = titles.size > 0 ? 'Not in the dictionary' : '';
  const titled = (code: string) => ({ code, title: titles.get(code) ?? unlisted });
  return {
    id,
    text: record.text,
    hasWords: hasWords(project, record),
    status,
    confirmed: confirmed.map(({ code, spans }) => ({ ...titled(code), spans })),
    rejected: rejected.map(titled),
    ranking: rankingOf(project),
    coder: startStamp(project),
  };
}

export type CaseCodes = NonNullable<ReturnType<typeof codesOfCase>>;
export type TitledCandidate = Pick<Candidate, 'code' | 'decided' | 'negated' | 'spans'> & {
  title: string;
};

export interface CodeRow {
  code: string;
  title: string;
  decision: 'confirmed' | 'rejected' | null;
  /** The words that support it. */
  spans: Span[];
  candidate?: TitledCandidate;
}

/**
 * A decision never moves a row, so that a quick second key falls where it was meant. Codes that were
 * not suggested stand at the ends: the confirmed ones first, the rejected ones last.
 */
export function codeRows(codes: CaseCodes, candidates: readonly TitledCandidate[]): CodeRow[] {
  const confirmed = new Map(codes.confirmed.map((one) => [one.code, one]));
  const rejected = new Set(codes.rejected.map(({ code }) => code));
  const suggested = new Set(candidates.map(({ code }) => code));
  const isOwn = ({ code }: { code: string }) => !suggested.has(code);
  const ranked = candidates.map((candidate): CodeRow => {
    const { code, title, spans } = candidate;
    const own = confirmed.get(code);
    const decision = own ? 'confirmed' : rejected.has(code) ? 'rejected' : null;
    return { code, title, decision, spans: own?.spans.length ? own.spans : spans, candidate };
  });
  return [
    ...codes.confirmed.filter(isOwn).map((one): CodeRow => ({ ...one, decision: 'confirmed' })),
    ...ranked,
    ...codes.rejected
      .filter(isOwn)
      .map((one): CodeRow => ({ ...one, decision: 'rejected', spans: [] })),
  ];
}

/** From the first supporting word to the last, which is the wording that the coder learns. */
export function wholeMention(spans: readonly Span[]): Span[] {
  return spans.length > 0 ? [{ start: spans[0].start, end: spans.at(-1)!.end }] : [];
}

/** `“low mood … severe”`, or nothing when the words are not known. */
export function supportingWords(content: string, { spans }: CodeRow): string {
  const words = new Set(spans.map(({ start, end }) => content.slice(start, end)));
  return words.size > 0 ? quoted([...words].join(' … ')) : '';
}
