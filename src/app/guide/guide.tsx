import { CircleHelp } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import type { ScreenName } from '../../state/place.ts';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CONTENTS, PAGE_OF } from './contents.ts';
import styles from './guide.module.css';
import { pageNamed } from './pages.ts';

const LICENCES = 'licences';

interface Spot {
  page: string;
  heading?: string;
}

function Licences() {
  return (
    <>
      <h2>Licences</h2>
      <p>Claimbench is built on these libraries.</p>
      <pre>{document.querySelector('#licences')?.textContent}</pre>
    </>
  );
}

function Guide({ first, onClose }: { first: string; onClose: () => void }) {
  const [spot, setSpot] = useState<Spot>({ page: first });
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    const heading = article.current?.querySelector<HTMLElement>(`[data-heading="${spot.heading}"]`);
    article.current?.scrollTo(0, 0);
    heading?.scrollIntoView();
    (heading ?? article.current)?.focus();
  }, [spot]);

  function follow({ target }: MouseEvent) {
    const { page, to } = (target as Element).closest<HTMLElement>('[data-page]')?.dataset ?? {};
    if (page !== undefined) setSpot({ page: page || spot.page, heading: to });
  }

  const html = pageNamed(spot.page)?.html;
  return (
    <Dialog wide title="Guide" onClose={onClose}>
      <div className={styles.guide}>
        <nav aria-label="Contents">
          {[...CONTENTS, LICENCES].map((page) => (
            <button
              key={page}
              aria-current={page === spot.page && 'page'}
              onClick={() => setSpot({ page })}
            >
              {page === LICENCES ? 'Licences' : pageNamed(page)?.title}
            </button>
          ))}
        </nav>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
        <article ref={article} tabIndex={0}>
          {html === undefined ? (
            <Licences />
          ) : (
            // oxlint-disable-next-line react/no-danger -- the HTML is the manual, made by the build
            <div role="presentation" onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />
          )}
        </article>
      </div>
    </Dialog>
  );
}

/** Opens the guide at the page about a screen. */
export function GuideButton({ screen }: { screen: ScreenName }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label="Guide" icon={CircleHelp} onClick={() => setOpen(true)} />
      {isOpen && <Guide first={PAGE_OF[screen]} onClose={() => setOpen(false)} />}
    </>
  );
}
