import { mount } from 'svelte';
import { ask } from './desktop/ask';
import { keepFocus } from './desktop/focus';
import App from './app/App.svelte';
import { ignoreStrayClicks } from './app/stray-clicks';
import './app/styles/tokens.css';
import './app/styles/base.css';
import './app/styles/controls.css';
import './app/styles/layout.css';

const session = await ask('resume', undefined);
if (!session.ok) throw new Error(session.error);
ignoreStrayClicks();
keepFocus();
mount(App, { target: document.body, props: { session: session.value } });
