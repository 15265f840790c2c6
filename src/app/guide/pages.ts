/** The manual's pages for users, as the build turns them into HTML. */

export interface Page {
  title: string;
  html: string;
}

const files = import.meta.glob<Page>('../../../docs/*.md', { eager: true, import: 'default' });

export function pageNamed(name: string): Page | undefined {
  return files[`../../../docs/${name}.md`];
}
