/** Each edit of a case, as a command with what it will look like. */
import type { CaseView, ShownTag } from '../../project/case-view.ts';
import type { GroupChoice } from '../../project/commands/tags.ts';
import { dispatch } from '../../state/project.ts';
import type { Span } from '../../text/tokens.ts';
import type { useDraft } from './use-draft.ts';

/** A group that is yet to be created shows once the worker has made it. */
const idOf = (group: GroupChoice) => (typeof group === 'string' ? group : null);

const newTagId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

const byPlace = (a: ShownTag, b: ShownTag) =>
  a.start - b.start || b.end - a.end || (a.id < b.id ? -1 : 1);

function changed(id: string, values: Partial<ShownTag>) {
  return ({ tags }: CaseView) => ({
    tags: tags.map((tag) => (tag.id === id ? { ...tag, ...values } : tag)).sort(byPlace),
  });
}

export function caseEdits({ view, show }: ReturnType<typeof useDraft>) {
  const shown = { case: view.id, text: view.text! };
  return {
    /** Returns the new tags' ids. */
    addTags(
      chosen: (Span & { group: GroupChoice; negated?: boolean })[],
      origin: 'typed' | 'accepted',
    ): string[] {
      const tags = chosen.map(({ start, end, group, negated }) => ({
        id: newTagId(),
        start,
        end,
        group,
        negated,
      }));
      const added = tags.map((tag) => ({ ...tag, group: idOf(tag.group) }));
      show(
        (now) =>
          now.tags.some(({ id }) => id === added[0].id)
            ? {}
            : { tags: [...now.tags, ...added].sort(byPlace) },
        dispatch('addTags', { ...shown, tags, origin }),
      );
      return tags.map(({ id }) => id);
    },
    regroup(id: string, group: GroupChoice) {
      show(
        changed(id, group === idOf(group) ? { group } : {}),
        dispatch('regroupTag', { id, group }),
      );
    },
    place(id: string, { start, end }: Span) {
      show(changed(id, { start, end }), dispatch('placeTag', { id, text: shown.text, start, end }));
    },
    deleteTag(id: string) {
      show(
        ({ tags }) => ({ tags: tags.filter((tag) => tag.id !== id) }),
        dispatch('deleteTag', { id }),
      );
    },
    reject({ start, end }: Span) {
      show(
        ({ rejected }) => ({ rejected: [...rejected, { start, end }] }),
        dispatch('rejectSuggestion', { ...shown, start, end }),
      );
    },
    label(set: string, chosen: string | null) {
      show(
        ({ labels }) => ({ labels: { ...labels, [set]: chosen ?? undefined } }),
        dispatch('labelCases', { cases: [view.id], set, class: chosen }),
      );
    },
    note(note: string) {
      show(() => ({ note }), dispatch('markCase', { case: view.id, note }));
    },
    mark(status: CaseView['status']) {
      show(() => ({ status }), dispatch('markCase', { case: view.id, status }));
    },
  };
}

export type CaseEdits = ReturnType<typeof caseEdits>;
