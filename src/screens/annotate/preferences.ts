import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** How the rater likes to work. These outlast the page, so they are switches only, never a project's content. */
export const usePreferences = create(
  persist(
    () => ({
      suggestions: true,
      labels: true,
      letterKeys: true,
      estimate: false,
      phrasesOnly: false,
      /** The codes panel takes the place of the tags, in a project that has codes. */
      codes: true,
      side: 'tags' as 'tags' | 'groups',
    }),
    { name: 'claimbench-annotate' },
  ),
);
