import { test } from '../support/e2e';
test('look', async ({ app }) => {
  test.setTimeout(400000);
  const shot = async (n, themes=['dark','light']) => { for (const t of themes) { await app.page.emulateMedia({colorScheme:t, reducedMotion:'reduce'}); await app.page.screenshot({path:`/tmp/hands/${n}-${t}.png`}); } };
  const size=(width,height)=>app.page.setViewportSize({width,height});
  await size(1000,660);
  await app.paste('qs-qt8e9r3jtl62lkl609gclfxwfrxd2f4');
  await app.button('Open board').click();
  await app.card('Your clicks').waitFor();
  for (let i=0;i<16;i++){ await app.press('h'); await app.button('Show why').click(); 
    if(i==5){ await size(640,455); await shot('small',['light']); await size(1000,660);}
    if([3,5,8,12].includes(i)) await shot('h'+i,['dark']);
    await app.press('h'); await app.card('Hint').waitFor({state:'hidden'}); }
  await app.press('ArrowDown');
  await shot('col');
  const open=(await app.page.locator('[role=gridcell]').evaluateAll(a=>a.map(c=>c.ariaLabel))).filter(l=>/empty, in/.test(l)).map(l=>l.split(',')[0]);
  await app.drag('a5','j5');
  await shot('stuck',['dark']);
  await app.press('Control+z');
  await app.click(open[0], open[1]);
  await shot('clash',['dark']);
  await app.press('Control+z','Control+z');
  await app.followHints();
  await size(640,480); await shot('win',['dark']);
  await app.button('Review').click(); await app.card('Moments').waitFor(); await shot('review',['light']);
  await app.show('Solutions'); await app.page.waitForTimeout(1500); await shot('sol',['dark']);
});
