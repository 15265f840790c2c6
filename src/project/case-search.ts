import { textOf } from './case-values.ts';
import { orderedCases } from './order.ts';
import { derived } from './project.ts';

/** Matches the words as typed, in any letter case, with any spacing, composed or not. */
export function searchPattern(search: string): RegExp {
  const forms = [...new Set([search.normalize('NFC'), search.normalize('NFD')])].map((form) =>
    form
      .trim()
      .replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replaceAll(/\s+/g, '\\s+'),
  );
  // An accent that follows would make the last letter another one.
  return new RegExp(`(?:${forms.join('|')})(?![\\u0300-\\u036f])`, 'i');
}

/** The cases whose id or text holds `search`, in order. */
export const searchedCases = derived(['cases'], (project, search: string) => {
  const cases = orderedCases(project);
  if (!search.trim()) return cases;
  const pattern = searchPattern(search);
  return cases.filter(
    (record) => pattern.test(record.name) || pattern.test(textOf(project, record)),
  );
});
