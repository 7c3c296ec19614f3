import { mount } from 'svelte';
import { ask } from './desktop/ask';
import App from './app/App.svelte';
import './app/styles/tokens.css';
import './app/styles/base.css';
import './app/styles/controls.css';
import './app/styles/layout.css';

const session = await ask('resume', undefined);
if (!session.ok) throw new Error(session.error);
mount(App, { target: document.body, props: { session: session.value } });
