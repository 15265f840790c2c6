/** The manual's pages for users, as the build turns them into HTML. */
import type { ScreenName } from '../../state/place.ts';

export interface Page {
  title: string;
  html: string;
}

const files = import.meta.glob<Page>('../../../docs/*.md', { eager: true, import: 'default' });

export function pageNamed(name: string): Page | undefined {
  return files[`../../../docs/${name}.md`];
}

/** The page that the guide opens at, in the order of its contents. */
export const PAGE_OF: Record<ScreenName, string> = {
  start: 'guide',
  import: 'importing',
  cases: 'cases',
  tables: 'linked-tables',
  annotate: 'annotating',
  codebook: 'codebook',
  raters: 'raters',
  models: 'evaluating',
  events: 'event-windows',
  review: 'review',
  screening: 'screening',
  unusual: 'unusual-claims',
  codes: 'codes',
  trends: 'trends',
};

export const CONTENTS = [...Object.values(PAGE_OF), 'saving', 'security', 'methods'].filter(
  pageNamed,
);
