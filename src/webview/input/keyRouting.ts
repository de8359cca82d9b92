/**
 * Makes each listed key act by the character that it types, on any layout.
 *
 * The manifest binds the keys as a US keyboard has them. VS Code finds a binding by key code on Windows,
 * and on macOS and Linux by the key's position in the layout, which in a browser it has to guess.
 * So a French `;` arrives as `.`, and a German `/` as Shift+7. A press goes on to VS Code wherever it is
 * sure to find the right binding, so that a player can remove or change that. The panel settles the rest.
 */
import { bindingOf, type KeyCommand } from './keys';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'
> & { readonly keyCode: number };

/** The US keys that the game uses: position, key code, and the characters without and with Shift. */
const US_KEYS = [
  ['Slash', 191, '/?'],
  ['Period', 190, '.>'],
  ['Backslash', 220, '\\|'],
  ['Equal', 187, '=+'],
  ['Minus', 189, '-_'],
  ['Digit0', 48, '0)'],
  ['Digit1', 49, '1!'],
  ['Digit2', 50, '2@'],
  ['Digit3', 51, '3#'],
  ['Digit4', 52, '4$'],
  ['Comma', 188, ',<'],
  ['Semicolon', 186, ';:'],
  ['Backquote', 192, '`~'],
  ['BracketLeft', 219, '[{'],
  ['BracketRight', 221, ']}'],
  ...[...'PFHJKL'].map((name) => [`Key${name}`, name.charCodeAt(0), name.toLowerCase() + name] as const),
] as const;

/** A letter of another script, or Chinese punctuation. Such keys have their US character printed beside it. */
const NOT_LATIN = /^(?:(?![\p{sc=Latin}\p{sc=Common}])\p{L}|[\u3001-\u3011\uff01-\uff5e\uffe5])$/u;

/** On macOS and Linux, these are the only such characters that VS Code traces back to their keys. */
const TRACED_BY_VSCODE = /^[\p{L}。「」【】；，]$/u;

/** The character typed, or the name of a key that types none. Undefined for a shortcut such as Ctrl+W. */
export function typedKey(press: KeyPress, userAgent = navigator.userAgent): string | undefined {
  const { key, ctrlKey, altKey, metaKey } = press;
  if (metaKey) return undefined;
  if (ctrlKey || altKey) return key.length === 1 && isThirdLevel(press, userAgent) ? key : undefined;
  if (standsForUsKey(press)) return usCharacters(press).byPosition ?? key;
  // Caps Lock changes nothing.
  if (!press.shiftKey) return key.length === 1 ? key.toLowerCase() : key;
  // A program that presses keys may send Shift+/ with the character `/`, as no layout does on that key.
  return key === '/' && press.code === 'Slash' ? '?' : key;
}

/**
 * Who acts on a press that the board has no use for: VS Code, nobody, or the panel with the command given.
 * For the last two, the press must be kept from VS Code.
 */
export function routeKey(press: KeyPress, userAgent = navigator.userAgent): 'vscode' | 'nobody' | KeyCommand {
  const key = typedKey(press, userAgent);
  if (key === undefined || (key.length > 1 && key !== 'Dead')) return 'vscode';
  const command = bindingOf(key)?.command;
  if (press.ctrlKey || press.altKey) return command ?? 'vscode';
  // VS Code is not told of AltGr, and would take the press for the bare key.
  if (press.getModifierState('AltGraph') || key === 'Dead') return command ?? 'nobody';

  if (standsForUsKey(press) && !TRACED_BY_VSCODE.test(press.key)) return command ?? 'nobody';

  const { byKeyCode, byPosition } = usCharacters(press);
  const knowsLayout = /Windows|Electron/.test(userAgent);
  const readings = knowsLayout ? [byKeyCode] : [byKeyCode, byPosition];
  if (readings.every((reading) => reading === key)) return 'vscode';
  return command ?? (readings.some(bindingOf) ? 'nobody' : 'vscode');
}

/** Any key resumes a paused game, except those that lead somewhere else or are only part of a press. */
export function resumesPlay(key: string): boolean {
  return (
    !bindingOf(key)?.leadsAway && !/^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Tab|F\d+|Dead)$/.test(key)
  );
}

function standsForUsKey(press: KeyPress): boolean {
  const { key, code } = press;
  const isPinyin = (key === '·' && code === 'Backquote') || (key === '¥' && code === 'Digit4');
  return (NOT_LATIN.test(key) || isPinyin) && !press.getModifierState('AltGraph');
}

/** Whether Option, or Ctrl+Alt standing for AltGr, typed the character, as they do a German `[`. */
function isThirdLevel(press: KeyPress, userAgent: string): boolean {
  if (press.getModifierState('AltGraph')) return true;
  if (userAgent.includes('Macintosh')) return !press.ctrlKey;
  // On the US key for it, the character is typed without them, and Alt+] is a shortcut.
  const isUsKey = Object.values(usCharacters(press)).every((character) => character === press.key);
  return press.altKey && '[]\\'.includes(press.key) && !isUsKey;
}

/** What a US keyboard types with the same key code, and in the same position. */
function usCharacters(press: KeyPress): { byKeyCode?: string; byPosition?: string } {
  const level = press.shiftKey ? 1 : 0;
  return {
    byKeyCode: US_KEYS.find(([, keyCode]) => keyCode === press.keyCode)?.[2][level],
    byPosition: US_KEYS.find(([code]) => code === press.code)?.[2][level],
  };
}
