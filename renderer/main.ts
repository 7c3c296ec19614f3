import { mount } from 'svelte';
import { ask } from './desktop';
import App from './shell/App.svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

const session = await ask('resume', undefined);
if (!session.ok) throw new Error(session.error);
mount(App, { target: document.body, props: { session: session.value } });
