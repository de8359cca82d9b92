import assert from 'node:assert/strict';
import { Player } from './support/player';
import { LAPTOP, layoutFaults, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { openAll, playToTheBrink } from './support/speedRun';

/** Opening cell 0 shows a 1-2-1, which proves the mine at cell 3. */
const PROVABLE = '. . . * .\n. . . . .\n. . . * *';
const COIN_TOSS = '. . . *\n. . . .';

describe('the end of a game', () => {
  const shared = sharedWindow({
    ...LAPTOP,
    settings: { 'minesweeper.noGuess': true },
    setUp: ({ page }) => setUpDesk(page),
  });

  async function lose(picture: string) {
    const player = await Player.known(shared.page, picture);
    await player.open(0);
    await player.open(3);
    await player.byId('ending').waitFor();
    return player;
  }

  /** Gives the names of the card's controls. */
  async function calmControls(player: Player) {
    const words = (await player.byId('ending').innerText()).split(/\s+/);
    assert.ok(words.length <= 25, words.join(' '));
    assert.deepEqual(await layoutFaults(player.frame), []);
    return player.byId('ending').locator('button, input').allInnerTexts();
  }

  const heard = ({ frame }: Player, text: string | RegExp) =>
    frame.locator('[aria-live]', { hasText: text }).waitFor({ state: 'attached' });

  it('keeps the proof of a loss one key away, and open for later games until it is closed', async () => {
    let player = await lose(PROVABLE);
    await heard(player, /Lost after \d+\.\d\d s/);
    assert.deepEqual(await calmControls(player), ['New game', 'Why?']);
    const newGame = await player.byId('ending').getByText('New game').boundingBox();

    for (const key of ['Tab', 'Tab', 'Enter']) await shared.page.keyboard.press(key);
    await heard(player, 'Opened a provable mine');
    await player.frame.locator('.row > [data-light=clue]').first().waitFor();
    assert.deepEqual(await player.byId('ending').getByText('New game').boundingBox(), newGame);
    assert.match(await player.byId('measures').innerText(), /Clicks\s+2\s+Wasted ones too/);

    player = await lose(PROVABLE);
    await player.byId('loss').waitFor();
    await player.button('Why?').click();
    await player.byId('details').waitFor({ state: 'detached' });
    assert.equal(await player.frame.locator('[data-light], [data-shade]').count(), 0);
  });

  it('says at once that a forced guess was bad luck, on a board whose switch was off', async () => {
    const player = await lose(COIN_TOSS);
    await heard(player, 'Pure bad luck.');
    assert.deepEqual(await calmControls(player), ['Play no-guess', 'New game', 'Why?']);
    const toggle = player.frame.locator('.toolbar .toggle');
    assert.equal(await toggle.getAttribute('aria-pressed'), 'false');
    await toggle.click();
    await player.waitForStatus('ready');
    assert.equal(await toggle.getAttribute('aria-pressed'), 'true');
  });

  it('marks a personal best, and lets Escape cancel a change of name', async () => {
    const { keyboard } = shared.page;
    const player = await Player.choose(shared.page, 'Easy');
    await openAll(player, await playToTheBrink(player));
    await heard(player, 'Personal best');
    await player.frame.locator('[data-testid=player-name]:focus').waitFor();
    await keyboard.type('Ada\n');
    await player.frame.locator('[data-best] [role=gridcell]:focus').waitFor();
    assert.deepEqual(await calmControls(player), ['New game', 'Details']);
    const [time] = /\d+(?=\.)/.exec(await player.byId('result').innerText());
    assert.equal(await player.clock(), Number(time));

    await player.button('Details').click();
    await player.button('Change name').click();
    await player.frame.locator('[data-testid=player-name]:focus').waitFor();
    await keyboard.type('Bob');
    await keyboard.press('Escape');
    await player.byId('details').getByText('Ada').waitFor();
    await player.button('Details').click();
    await player.button('More').click();
    const item = player.frame.getByRole('menuitem', { name: 'Leaderboard' });
    await keyboard.press(await item.locator('kbd').innerText());
    assert.match(await player.byId('record').innerText(), /Ada/);
  });

  it('has five icons above it, and a menu whose classic look frames the displays', async () => {
    const player = await Player.newGame(shared.page);
    assert.equal(await player.frame.locator('.toolbar .end button').count(), 5);
    await player.button('More').click();
    await player.frame.getByRole('menuitemcheckbox', { name: 'Classic look' }).click();
    const ground = await player.frame
      .locator('[data-appearance=classic] .toolbar .header')
      .evaluate((header) => getComputedStyle(header).backgroundColor);
    assert.equal(ground, 'rgb(192, 192, 192)');
  });
});
