// First, since the views' styles build on it.
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { connect } from './app/store.ts';
import { UiRoot } from './ui/UiRoot.tsx';

connect();
createRoot(document.getElementById('root') as HTMLElement).render(
  <UiRoot>
    <App />
  </UiRoot>,
);
