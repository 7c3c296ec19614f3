// Every screen and dialog that the shell, Play and Puzzles have, each reached from the one before.

const dialog = (app, name) => app.page.getByRole('dialog', { name }).waitFor();

const openDialog = (command, name) => async (app) => {
  await app.press('Escape');
  await app.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await app.menu(command);
  await dialog(app, name);
};

export const TOUR = {
  welcome: (app) => app.card('Welcome').waitFor(),
  'no games yet': async (app) => {
    await app.show('Puzzles');
    await app.page.getByText('wait for you here').waitFor();
  },
  conflicts: async (app) => {
    await app.show('Play');
    await app.click('c8', 'f7', 'b5', 'f4', 'e2');
    await app.drag('a1', 'c1', 'right');
    await app.press('c');
    await app.card('Check').waitFor();
  },
  paused: (app) => app.press('p'),
  'bad size': async (app) => {
    await app.setSize(3);
    await app.setSize('abc');
  },
  'largest board': async (app) => {
    await app.setSize(32);
    await app.click('a1', 'k11', 'af30', 'c20', 'm20', 'z9');
  },
  win: async (app) => {
    await app.setSize(4);
    await app.click('b4', 'd3', 'a2', 'c1');
    await app.page.getByText('No. 1 of 2').waitFor();
  },
  hint: async (app) => {
    await app.paste('qs-px6c8qsnsrf5xtwjw');
    await app.button('Open board').click();
    await app.cell('j10').waitFor();
    await app.press('h', 'h');
    await app.button('Practise this').waitFor();
  },
  puzzles: async (app) => {
    await app.show('Puzzles');
    await app.card('Unfinished games').getByRole('listitem').first().waitFor();
  },
  calendar: (app) => app.button('Calendar').click(),
  pencil: async (app) => {
    await app.press('Escape');
    await app.page.getByRole('radio', { name: /^Regions/ }).click();
    await app.button('New puzzle').click();
    await app.card('Game').getByText('Regions').waitFor();
    await app.press('q', 'ArrowDown', 'q');
  },
  menu: (app) => app.button('More').click(),
  chapters: async (app) => {
    await app.press('Escape');
    await app.show('Puzzles');
    await app.button('All chapters').click();
    await app.card('Chapter 12').locator('svg').first().waitFor();
  },
  album: async (app) => {
    await app.button('Back to Puzzles').click();
    await app.button('All pictures').click();
    await app.page.getByRole('button', { name: /^Play picture 1,/ }).waitFor();
  },
  lesson: async (app) => {
    await app.button('Back to Puzzles').click();
    await app.button('All chapters').click();
    await app.button('Start: Lesson, no. 1').click();
    await app.card('Lesson').waitFor();
  },
  'journey win': async (app) => {
    await app.click('d3', 'a4', 'b2', 'e1');
    await app.card('Result').getByText('1 of 8').waitFor();
  },
  technique: async (app) => {
    await app.show('Puzzles');
    await app.button('Techniques').click();
    await app.page.getByRole('button', { name: /^Linked pairs/ }).click();
    await app.button('Next step').waitFor();
  },
  practice: async (app) => {
    await app.button('Practise on a fresh board').click();
    await app.card('Practice').waitFor();
  },
  review: async (app) => {
    await app.show('Puzzles');
    await app.button('All chapters').click();
    await app.button('Puzzle, no. 4').click();
    await app.card('Game').getByText('no. 4').waitFor();
    await app.followHints();
    await app.button('Review').click();
    await app.card('Moments').waitFor();
  },
  progress: async (app) => {
    await app.show('Play');
    await app.show('Puzzles');
    await app.button('Your progress').click();
    await app.card('Records').waitFor();
  },
  editor: async (app) => {
    await app.button('Back to Puzzles').click();
    await app.button('Make your own').click();
    await app.page.getByRole('radio', { name: 'Classic' }).click();
    await app.cell('c3', 'Your puzzle').click();
    await app.card('Verdict').waitFor();
  },
  painting: (app) => app.page.getByRole('radio', { name: 'Regions' }).click(),
  finished: async (app) => {
    await app.button('Finish it for me').click();
    await app.button('Try another way').waitFor();
  },
  print: async (app) => {
    await app.page.getByRole('radio', { name: 'Classic' }).click();
    await openDialog('print', 'Print')(app);
  },
  settings: openDialog('settings', 'Settings'),
  help: openDialog('help', 'How to play'),
  shortcuts: openDialog('shortcuts', 'Keyboard'),
  about: openDialog('about', 'About'),
  copy: openDialog('copyAs', 'Copy'),
  import: openDialog('importText', 'Import'),
  'ambiguous import': async (app) => {
    await app.page.getByRole('dialog').getByRole('textbox').fill('Mine\n2 3 1 1\n1 3 0 4 2');
    await app.page.getByRole('radiogroup', { name: 'Reading' }).waitFor();
  },
  'chosen import': (app) => app.page.getByRole('radio', { name: /from 1/ }).click(),
  'bad import': async (app) => {
    await app.page.getByRole('dialog').getByRole('textbox').first().fill('.Q..\n...Q\nQ.?.\n..Q.');
    await app.page.getByText('Line 3').waitFor();
  },
  warning: async (app) => {
    await app.press('Escape');
    await app.choosePath('no such file');
    await app.show('Play');
    await app.menu('open');
    await app.button('Dismiss').waitFor();
  },
};
