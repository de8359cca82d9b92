/** Reads a command line in any shell's syntax, well enough to show it and to guess what kind of command it is. */

/** Nothing beyond this many words is shown or judged, so that a huge line can't hold up the extension host. */
const MOST_WORDS = 200;

/** An operator, or a word with its quoted parts, escapes and substitutions. A quote that is left open ends with the line. */
const WORD = /&&|\|\|?|[;\n]|(?:"(?:\\.|[^"])*"?|'[^']*'?|\$?\([^)]*\)?|`[^`]*`|\\.|&(?!&)|[^\s;&|])+/gs;
const OPERATOR = /^(&&|\|\|?|[;\n])$/;
const ASSIGNMENT = /^["']?(\$(env:)?)?\w+\+?=/i;
/** Words that only introduce assignments. */
const DECLARES = /^(export|env|set|cross-env)$/;
/** Words that come before the real program. */
const LAUNCHES = /^(sudo|time|npx|bunx|uvx|exec)$/;

const WATCHES = /^(--?watch(all)?(=true)?|watch(:.*)?|.*[:-]watch|nodemon|watchexec|--follow)$/;
/** For other programs `-w` means other things, such as a workspace. */
const WATCHES_BY_W = /\b(tsc|webpack|rollup|babel|sass|mocha)\b/;
const SERVES =
  /^((dev|serve|start|preview)(:.*)?|runserver|(http|phx)\.server|(http|live|webpack-dev)-server|vite|uvicorn|gunicorn|storybook|up)$/;
/** For other programs `server` is as likely to be a folder or a target. */
const SERVES_BY_SERVER = /\b(rails|hugo|hexo|jekyll) server\b/;
const FINISHES =
  /^(-d|--detach|build|test|install|ci|lint|check|compile|package|publish|deploy|push|pull|fetch|clone|merge|rebase)(:.*)?$/;
const INTERACTIVE =
  /^(n?vim?|nano|emacs|sudoedit|visudo|less|more|man|h?top|btop|ssh|tmux|screen|tail|psql|mysql|sqlite3|ipython|irb|gdb|lldb|lazygit|tig)$/;
const INTERACTIVE_ALONE =
  /^(node|deno|python[\d.]*|(ba|z|fi|k|c|tc|da|a|xon)?sh|pwsh|powershell|cmd|nu|wsl)$/;
/** Git opens a pager, or asks questions. */
const INTERACTIVE_GIT = /^git ((log|diff|show|blame)|(.* )?(-p|--patch|-i|--interactive))( |$)/;
const AGENTS = /^(claude(-code)?|codex|gemini(-cli)?|opencode|aider|copilot|cursor-agent|amp|qwen)$/;

/** Its words and operators, without the assignments that lead each of its commands. */
export function wordsOf(commandLine: string): string[] {
  const words: string[] = [];
  // PowerShell allows spaces around the sign of an assignment.
  for (const [word] of commandLine
    .replace(/\\\r?\n/g, ' ')
    .replaceAll(' = ', '=')
    .matchAll(WORD)) {
    const last = words.at(-1);
    const isFirst = last === undefined || isOperator(last);
    if (ASSIGNMENT.test(word) && DECLARES.test(last ?? '')) words.pop();
    else if (ASSIGNMENT.test(word) && (isFirst || LAUNCHES.test(last))) continue;
    else if (!(isFirst && isOperator(word)) && words.push(word) === MOST_WORDS) break;
  }
  return words;
}

export function isOperator(word: string): boolean {
  return OPERATOR.test(word);
}

/** Whether its words suggest that it runs until it is stopped: a watcher, a dev server, an editor, an agent. */
export function looksEndless(commandLine: string): boolean {
  const words = wordsOf(commandLine.toLowerCase());
  if (words.some((word) => WATCHES.test(word))) return true;
  // In `npm install && npm run dev`, the last command decides.
  const last = words.slice(words.findLastIndex((word) => word === '&&' || word === ';') + 1);
  const [path = '', ...rest] = last.slice(last.findIndex((word) => !LAUNCHES.test(word) && word[0] !== '-'));
  const program = path.replace(/^.*[\\/]|\.exe$|@[\w.]+$/g, '');
  const command = [program, ...rest].join(' ');
  return (
    INTERACTIVE.test(program) ||
    AGENTS.test(program) ||
    INTERACTIVE_ALONE.test(command) ||
    INTERACTIVE_GIT.test(command) ||
    SERVES_BY_SERVER.test(command) ||
    (WATCHES_BY_W.test(command) && rest.includes('-w')) ||
    (last.some((word) => SERVES.test(word)) && !last.some((word) => FINISHES.test(word)))
  );
}
