import { foldPhrase } from '../text/tokens.ts';
import type { Project } from './project.ts';

/** The group that this very phrase is most often in, else the one that the codebook lists it under. */
export function knownGroupOf(project: Project, phrase: string): string | null {
  const folded = foldPhrase(phrase);
  const uses = new Map<string, number>();
  for (const { group } of project.tags.by('phrase', folded)) {
    if (group !== null) uses.set(group, (uses.get(group) ?? 0) + 1);
  }
  const [commonest] = [...uses].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return commonest?.[0] ?? project.listedPhrases.get(folded)?.group ?? null;
}
