import assert from 'node:assert/strict';
import { manifestIn } from '../../scripts/manifest';
import { resumesPlay, routeKey, typedKey } from '../../src/webview/input/keyRouting';
import { BINDINGS } from '../../src/webview/input/keys';
import { LAYOUT_NAMES, pressesOf, type LayoutName, type Press } from '../support/keyboards';

const LISTED = {
  ...Object.fromEntries(
    BINDINGS.flatMap(({ command, keys }) =>
      keys.filter((key) => key.length === 1).map((key) => [key, command]),
    ),
  ),
  '[': 'jump',
  ']': 'jump',
};

const US = pressesOf('US', 'AltGr');
const usPress = (key: string) => US.find((press) => press.key === key)!;
const unshifted = (presses: Press[], code: string) => presses.find((press) => press.code === code)!;

/** Whether VS Code takes a press for the binding of the US key `bound`, with or without Shift. */
const byKeyCode = (press, bound, shift) => press.keyCode === bound.keyCode && press.shiftKey === shift;
const byUsPosition = (press, bound, shift) => press.code === bound.code && press.shiftKey === shift;
function byLayout(press: Press, bound: Press, shift: boolean, presses: Press[]) {
  if (/Digit/.test(bound.code)) return byUsPosition(press, bound, shift);
  const typing = presses.filter(({ code, held }) => code === press.code && !held);
  const shifted = US.find(({ code, shiftKey }) => code === bound.code && shiftKey)!;
  const typed = typing.find(({ shiftKey }) => shiftKey === press.shiftKey)?.key;
  if (!shift) return typed === bound.key;
  return typed === shifted.key || (press.shiftKey && typing.some(({ key }) => key === bound.key));
}

/** Outside Windows, a key's code comes from the character that it types without Shift. */
function withUnixKeyCode(press: Press, presses: Press[]) {
  const same = /Digit/.test(press.code) ? undefined : usPress(unshifted(presses, press.code).key);
  return { ...press, keyCode: same?.keyCode ?? press.keyCode };
}

const PLATFORMS = {
  Windows: { userAgent: 'Windows Electron', finds: byKeyCode },
  'Windows, where AltGr is Ctrl+Alt': { userAgent: 'Windows Electron', finds: byKeyCode, ctrlAlt: true },
  'a browser on Windows': { userAgent: 'Windows', finds: byKeyCode },
  Linux: { userAgent: 'Linux Electron', finds: byLayout },
  macOS: { userAgent: 'Macintosh Electron', finds: byLayout },
  'a browser on macOS that knows the layout': { userAgent: 'Macintosh', finds: byLayout },
  'a browser on Linux that guesses US': { userAgent: 'Linux', finds: byUsPosition },
};

function eventOf({ held, ...press }: Partial<Press> & Record<string, unknown>, ctrlAlt = false) {
  const both = ctrlAlt && held === 'AltGr';
  const getModifierState = (name) => name === 'AltGraph' && held === 'AltGr' && !ctrlAlt;
  return { ctrlKey: both, altKey: both || held === 'Option', metaKey: false, getModifierState, ...press };
}

/** Every press of a layout with all that it runs, in the panel and in a stand-in for VS Code. */
function play(
  layout: LayoutName,
  { userAgent, finds, ctrlAlt },
  bindings = manifestIn('.').contributes.keybindings,
) {
  const presses = pressesOf(layout, userAgent.includes('Macintosh') ? 'Option' : 'AltGr');
  return presses.map((onWindows) => {
    const press = userAgent.includes('Windows') ? onWindows : withUnixKeyCode(onWindows, presses);
    const event = eventOf(press, ctrlAlt);
    const route = ['[', ']'].includes(typedKey(event, userAgent)) ? 'jump' : routeKey(event, userAgent);
    if (route !== 'vscode') return { press, ran: route === 'nobody' ? undefined : route };
    // VS Code hears of Ctrl and Alt but not of AltGr, and of two bindings it runs the later.
    const binding = bindings.findLast(({ key }) => {
      const bound = usPress(key.replace('shift+', ''));
      return bound && !event.altKey && finds(press, bound, key.startsWith('shift+'), presses);
    });
    return { press, ran: binding?.command.replace('minesweeper.', '') };
  });
}

describe('the manifest', () => {
  const nameOf = (key: string) => {
    const press = usPress(key);
    return press?.shiftKey ? `shift+${unshifted(US, press.code).key}` : key.toLowerCase();
  };

  // VS Code removes a player's unwanted binding by its exact `when`, so the two places can't share one.
  for (const place of ["activeWebviewPanelId == 'minesweeper.game'", 'minesweeper.inView'])
    it(`binds just the keys of the table where ${place}`, () => {
      const bound = manifestIn('.').contributes.keybindings.filter(({ when }) => when?.startsWith(place));
      assert.deepEqual(
        new Set(bound.map(({ command, key }) => `${command} ${key}`)),
        new Set(
          BINDINGS.flatMap(({ command, keys }) => keys.map((key) => `minesweeper.${command} ${nameOf(key)}`)),
        ),
      );
    });
});

describe('a listed key', () => {
  for (const layout of LAYOUT_NAMES) {
    it(`acts by its character on a ${layout} keyboard, and no other press does anything`, () => {
      for (const [name, platform] of Object.entries(PLATFORMS)) {
        const results = play(layout, platform);
        for (const { press, ran } of results)
          assert.equal(ran, LISTED[press.key], `${name}: ${JSON.stringify(press)}`);
        const reached = new Set(results.map(({ ran }) => ran).filter(Boolean));
        assert.deepEqual(reached, new Set(Object.values(LISTED)), name);
      }
    });
  }

  it('can be removed or rebound on a US keyboard', () => {
    for (const platform of Object.values(PLATFORMS)) {
      const results = play('US', platform, [{ key: '/', command: 'mine' }]);
      const done = results
        .filter(({ ran }) => ran && ran !== 'jump')
        .map(({ press, ran }) => [press.key, ran]);
      assert.deepEqual(done, [['/', 'mine']]);
    }
  });

  it('can be removed on another layout, where that has the character on the US key', () => {
    const results = play('German', PLATFORMS.Windows, []);
    const removed = results
      .filter(({ press, ran }) => LISTED[press.key] && !ran)
      .map(({ press }) => press.key);
    assert.deepEqual(removed, ['1', '2', '3', '4', '0', 'p', ',', '.', '-', '$']);
  });

  it('works under Caps Lock, a Cyrillic layout and Pinyin punctuation', () => {
    const typed = (key: string, like: string) => typedKey(eventOf({ ...usPress(like), key }), 'Macintosh');
    assert.deepEqual(
      [
        typed('P', 'p'),
        typed('з', 'p'),
        typed('。', '.'),
        typed('【', '['),
        typed('？', '?'),
        typed('·', '`'),
      ],
      ['p', 'p', '.', '[', '?', '`'],
    );
  });

  it('runs in the panel where VS Code would not trace Pinyin punctuation to its key', () => {
    const route = ([key, like]) => routeKey(eventOf({ ...usPress(like), key }), 'Macintosh Electron');
    assert.deepEqual(
      [
        ['、', '\\'],
        ['·', '`'],
        ['¥', '$'],
        ['￥', '$'],
        ['？', '?'],
        ['。', '.'],
        ['，', ','],
      ].map(route),
      ['toggleFlagMode', 'goToTerminal', 'goToTerminal', 'goToTerminal', 'showKeys', 'vscode', 'vscode'],
    );
  });

  it('takes Shift+/ from a program for ?', () => {
    assert.equal(typedKey(eventOf({ ...usPress('/'), shiftKey: true }), 'Linux'), '?');
  });

  it('leaves shortcuts and other keys to VS Code', () => {
    const presses = [
      { ...usPress('='), ctrlKey: true },
      { ...usPress('/'), metaKey: true },
      { ...usPress(']'), altKey: true },
      { ...usPress('.'), ctrlKey: true, altKey: true },
      { key: 'ArrowLeft', code: 'ArrowLeft', keyCode: 37, altKey: true },
    ].map((press) => eventOf(press));
    for (const press of presses) assert.equal(typedKey(press, 'Windows'), undefined, press.key);
    for (const press of [...presses, eventOf(usPress('m')), eventOf({ key: 'F2', code: 'F2', keyCode: 113 })])
      assert.equal(routeKey(press, 'Windows'), 'vscode', press.key);
  });

  it('resumes a paused game, unless it leads elsewhere', () => {
    assert.deepEqual(['p', 'Enter', '/', '?', '`', '$', 'Shift', 'F2'].filter(resumesPlay), [
      'p',
      'Enter',
      '/',
    ]);
  });
});
