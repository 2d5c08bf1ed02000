import { createRoot } from 'react-dom/client';
import { UiRoot } from '../ui/UiRoot.tsx';
import { Report } from './Report.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <UiRoot>
    <Report />
  </UiRoot>,
);
