import { useEffect, useEffectEvent, useState } from 'react';

/** Hears files dropped or pasted anywhere on the page, and cells pasted outside a text box. Returns whether files hover over it. */
export function useIncomingFiles(onFiles: (files: File[]) => void): boolean {
  const [isHovering, setHovering] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(
        event.type === 'dragover' || (event.type === 'dragleave' && !!event.relatedTarget),
      );
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      if (
        !clipboardData ||
        (target instanceof Element && target.closest('input, textarea, [role=dialog]'))
      )
        return;
      // A spreadsheet offers a picture of the cells as well as their text.
      const text = clipboardData.getData('text/plain');
      const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
      if (files.length > 0 || text)
        take(files.length > 0 ? files : [new File([text], 'Pasted cells')]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal });
    document.addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);
  return isHovering;
}
