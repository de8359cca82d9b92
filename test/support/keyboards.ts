// Keyboard layouts, as the presses that a browser reports for them.

/** The digit row, then the keys right of P, L and N, and the one beside the left Shift. */
const POSITIONS = `Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
  KeyP BracketLeft BracketRight Semicolon Quote Backslash KeyM Comma Period Slash IntlBackslash`.split(/\s+/);

/** In the order of `POSITIONS`. `◌` is a dead key and a space is nothing. `third` is with AltGr, `option` with Option. */
const LAYOUTS = {
  US: {
    plain: "`1234567890-=p[];'\\m,./ ",
    shift: '~!@#$%^&*()_+P{}:"|M<>? ',
    third: '',
    option: '◌¡™£¢∞§¶•ªº–≠π“‘…æ«µ≤≥÷ ',
    keyCodes: [192, 189, 187, 80, 219, 221, 186, 222, 220, 77, 188, 190, 191, 226],
  },
  UK: {
    plain: "`1234567890-=p[];'#m,./\\",
    shift: '¬!"£$%^&*()_+P{}:@~M<>?|',
    third: '¦   €             \\     ',
    option: '◌¡€#¢∞§¶•ªº–≠π“‘…æ«µ≤≥÷ ',
    keyCodes: [223, 189, 187, 80, 219, 221, 186, 192, 222, 77, 188, 190, 191, 220],
  },
  German: {
    plain: '◌1234567890ß◌pü+öä#m,.-<',
    shift: '°!"§$%&/()=?◌PÜ*ÖÄ\'M;:_>',
    third: '  ²³   {[]}\\   ~   µ   |',
    option: "„¡“¶¢[]|{}≠¿'π•±œæ‘µ∞…–≤",
    shiftOption: '       \\',
    keyCodes: [220, 219, 221, 80, 186, 187, 192, 222, 191, 77, 188, 190, 189, 226],
  },
  French: {
    plain: '²&é"\'(-è_çà)=p◌$mù*,;:!<',
    shift: ' 1234567890°+P◌£M%µ?./§>',
    third: '  ◌#{[|◌\\^@]}  ¤        ',
    option: '',
    shiftOption: '     [     ]         \\  ',
    keyCodes: [222, 219, 187, 80, 221, 186, 77, 192, 220, 188, 190, 191, 223, 226],
  },
  Spanish: {
    plain: "º1234567890'¡p◌+ñ◌çm,.-<",
    shift: 'ª!"·$%&/()=?¿P◌*Ñ◌ÇM;:_>',
    third: '\\|@#◌€¬       [] {}     ',
    option: '\\|@#¢∞¬÷“”≠´‚π[]◌{}µ„…–≤',
    keyCodes: [220, 219, 221, 80, 186, 187, 192, 222, 191, 77, 188, 190, 189, 226],
  },
};

export type LayoutName = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

export interface Press {
  key: string;
  code: string;
  /** As on Windows. */
  keyCode: number;
  shiftKey: boolean;
  /** What is held to reach a key's third character. */
  held?: 'AltGr' | 'Option';
}

/** Every press that types something, or is a dead key. */
export function pressesOf(name: LayoutName, thirdLevel: 'AltGr' | 'Option'): Press[] {
  const { plain, shift, third, option, shiftOption = '', keyCodes } = LAYOUTS[name];
  const digits = [...'1234567890'].map((digit) => digit.charCodeAt(0));
  const allKeyCodes = [keyCodes[0], ...digits, ...keyCodes.slice(1)];
  const level = (characters: string, shiftKey: boolean, held?) =>
    [...characters].flatMap((character, index) => {
      const key = character === '◌' ? 'Dead' : character;
      return key === ' '
        ? []
        : [{ key, code: POSITIONS[index], keyCode: allKeyCodes[index], shiftKey, held }];
    });
  const thirds =
    thirdLevel === 'AltGr'
      ? level(third, false, 'AltGr')
      : [...level(option, false, 'Option'), ...level(shiftOption, true, 'Option')];
  return [...level(plain, false), ...level(shift, true), ...thirds];
}
