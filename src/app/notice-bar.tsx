import { X } from 'lucide-react';
import { useEffect } from 'react';
import { dismissNotice, useNotice } from '../state/notices.ts';
import { onProjectClosed } from '../state/project.ts';
import { IconButton } from '../ui/button.tsx';
import { Callout } from '../ui/text.tsx';
import styles from './notice-bar.module.css';

const SHOWN_MILLISECONDS = 6000;

// A notice may quote a case.
onProjectClosed(dismissNotice);

export function NoticeBar() {
  const notice = useNotice((state) => state.notice);
  useEffect(() => {
    if (notice?.tone !== 'done') return;
    const timer = setTimeout(dismissNotice, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="status" aria-label="Notices" className={styles.bar}>
      {notice && (
        <Callout
          tone={notice.tone === 'done' ? 'accent' : 'danger'}
          action={<IconButton small label="Dismiss" icon={X} onClick={dismissNotice} />}
        >
          {notice.text}
        </Callout>
      )}
    </div>
  );
}
