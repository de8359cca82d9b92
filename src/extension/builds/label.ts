/** Makes a command line or a title fit for a screen that may be shared. Masking too much is the smaller harm. */
import { plainText } from '../../engine/core/text';
import { isOperator, wordsOf } from './commandLine';

const LONGEST_LABEL = 200;
const MASK = '•••';

/** The end of a name such as `--api-key`, `NPM_TOKEN` or `Authorization`, but not of `--author` or `--keyword`. */
const NAME = String.raw`(?:(?:token|secret|passw(?:or)?d|passphrase|credential|authorization|cookie)[\w-]{0,30}|(?:key|pass|pwd|auth|otp|sig|signature)s?(?:[_-][\w-]{0,30})?)`;
/** All that follows such a name in the same word. The colon in a script's name, as in `test:auth:e2e`, starts no value. */
const VALUE_IN_WORD = new RegExp(
  String.raw`(${NAME}\\?["']?(?:=|(?<!auth):(?!:))\s*|-\w{0,30}${NAME}\s+|\bBearer\s+)\S.*`,
  'is',
);
/** A word whose value is the next word. */
const NAMES_NEXT_WORD = new RegExp(
  String.raw`^(?:(?=-|.*[_:]).*${NAME}:?|${NAME}:|(?:.*:)?(?:Bearer|Basic)|token|password)$`,
  'i',
);
const URL_CREDENTIALS = /:\/\/(?:[^\s/:]*:(?!\d+\/)(?:(?!:\/\/)[^\s"'])*|[^\s/]*)@/g;
/** As in `curl -u name:password`. */
const USER_AND_PASSWORD = /(^| )(-u ?|--(?:proxy-)?user[ =])(?:"[^"]*:[^"]*"|'[^']*:[^']*'|\S*:\S+)/g;
/** Only for these programs does `-p` mean a password. */
const SHORT_PASSWORD = /(\b(?:login|mysql\w*|mariadb|sshpass)(?: \S+)*? -p ?)(?:"[^"]*"|'[^']*'|\S+)/g;

/** One short line, without leading assignments, and with credentials masked. */
export function labelOf(text: string): string {
  const masked = wordsOf(text)
    .map((word, index, words) => maskWord(word, words[index - 1] ?? ''))
    .join(' ')
    .replace(/ [;\n] /g, '; ')
    .replace(USER_AND_PASSWORD, `$1$2${MASK}`)
    .replace(SHORT_PASSWORD, `$1${MASK}`);
  const characters = [...plainText(masked).trim()];
  const ellipsis = characters.length > LONGEST_LABEL ? '…' : '';
  return characters.slice(0, LONGEST_LABEL).join('') + ellipsis || MASK;
}

function maskWord(word: string, previous: string): string {
  if (NAMES_NEXT_WORD.test(previous) && !isOperator(word) && !word.startsWith('--')) return MASK;
  const closingQuote = /^(["']).*\1$/s.exec(word)?.[1] ?? '';
  return word.replace(URL_CREDENTIALS, `://${MASK}@`).replace(VALUE_IN_WORD, `$1${MASK}${closingQuote}`);
}
