import '../ui/styles/base.css';
import { CSPProvider } from '@base-ui/react/csp-provider';
import { createRoot } from 'react-dom/client';
import { showProblem } from '../state/notices.ts';
import { App } from './app.tsx';

addEventListener('unhandledrejection', (event) => showProblem(event.reason));

createRoot(document.getElementById('root')!).render(
  <CSPProvider disableStyleElements>
    <App />
  </CSPProvider>,
);
