/** A player's name, from bytes whose encoding most formats do not record. */
import { decodeText } from './text';

/** What a file says of a name's encoding. `code-page` is a Windows code page that is not recorded. */
export type NameEncoding = 'utf-8' | 'code-page' | 'unknown';

const MAX_NAME_BYTES = 255;
/** Chinese, Western European, Cyrillic and Central European. A tie goes to the earlier one. */
const CODE_PAGES = ['gb18030', 'windows-1252', 'windows-1251', 'windows-1250'];
/** Other encodings are seldom valid UTF-8 by chance, so it is forgiven this much. */
const UTF8_HEAD_START = 3;

const SIGN = String.raw`(?:[ªºµ]|(?![\p{L}\p{M}’·])[\u00a1-\u07ff\u2010-\u2122])`;
const FOREIGN_LETTER = String.raw`(?=\p{L})[\u00c0-\u07ff]`;

/** What a wrong reading tends to have and a name does not, with the cost of each occurrence. */
const ODDITIES: readonly (readonly [RegExp, number])[] = [
  // Bytes that the encoding does not have.
  [/[\ufffd\u0080-\u009f\p{Co}]/gu, 100],
  // Two alphabets in one word: "Jьrgen", or "Сë" for 小毛.
  ...['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Hebrew', 'Arabic'].map(
    (script) =>
      [new RegExp(String.raw`\p{sc=${script}}(?!\p{sc=${script}})(?=\p{L})[\0-\u07ff]`, 'gu'), 4] as const,
  ),
  // A Chinese character inside a Latin word: "J黵gen".
  [/[a-z]\p{sc=Han}(?=[a-z])|(?<![a-z])[A-Z]\p{sc=Han}(?=[a-z])/gu, 4],
  // Accents with hardly a plain letter between them: "Èâàí" for Иван.
  [/[\u00c0-\u024f]{3}|(?<!\p{L})[\u00c0-\u024f]{2}(?!\p{L})/gu, 4],
  // Letters that hardly anyone writes, and an accent on nothing: "ѦС" for 薛小.
  [
    /[\u01c0-\u01ff\u0220-\u0258\u025a-\u02af\u03cf-\u03ff\u0460-\u048f\u0500-\u052f]|(?<![\p{L}\p{M}])[\u0300-\u036f]/gu,
    4,
  ],
  // The signs that code pages have among their letters: "£ukasz". They are odder still beside a
  // letter that is not plain: "С÷" for 小梅.
  [new RegExp(SIGN, 'gu'), 3],
  [new RegExp(`${FOREIGN_LETTER}${SIGN}|${SIGN}${FOREIGN_LETTER}`, 'gu'), 1],
  // A capital inside a word, or a word with no vowel: "НхјОДю" for 王嘉宁, and "Нхзч" for 王琪.
  [/(?![a-z][A-Z])\p{Ll}\p{Lu}|(?![A-Z]{2})\p{Lu}{2}\p{Ll}/gu, 2],
  [/(?<!\p{L})(?:(?![аеёиоуыэюяієї])\p{sc=Cyrillic}){2,}(?!\p{L})/giu, 2],
];

/** Takes the reading that looks most like a name. It is a guess, and it never fails. */
export function decodeName(whole: Uint8Array, encoding: NameEncoding): string {
  const bytes = whole.subarray(0, MAX_NAME_BYTES);
  if (encoding === 'utf-8') return decodeText(bytes, encoding);
  const readings = (encoding === 'unknown' ? ['utf-8', ...CODE_PAGES] : CODE_PAGES).map((candidate) => {
    const name = decodeText(bytes, candidate);
    let cost = ODDITIES.reduce((sum, [oddity, each]) => sum + each * (name.match(oddity)?.length ?? 0), 0);
    if (candidate === 'utf-8') cost -= UTF8_HEAD_START;
    if (candidate === 'gb18030') cost += chineseRarity(bytes);
    return { name, cost };
  });
  return readings.reduce((best, reading) => (reading.cost < best.cost ? reading : best)).name;
}

/** GB2312 has the 3,755 commonest characters first: they cost 0, its others 1, and later additions 2. */
function chineseRarity(bytes: Uint8Array): number {
  let cost = 0;
  for (let index = 0; index < bytes.length; index++) {
    const row = bytes[index];
    if (row < 0x80) continue;
    const isInGb2312 = bytes[++index] >= 0xa1 && row >= 0xa1 && row <= 0xf7;
    cost += !isInGb2312 ? 2 : Number(row < 0xb0 || row > 0xd7);
  }
  return cost;
}
