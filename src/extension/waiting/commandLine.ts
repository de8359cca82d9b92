/** Guesses from its words whether a command is one that somebody waits for. */

const WATCHES = /^(--?watch(all)?(=true)?|watch(:.*)?|.*[:-]watch|nodemon|watchexec|--follow)$/;
/** Elsewhere `-w` means other things, such as a workspace. */
const WATCHES_BY_W = /\b(tsc|webpack|rollup|babel|sass|mocha)( [^&;|]*)? -w( |$)/;
const SERVES =
  /^((dev|serve|start|preview)(:.*)?|server|runserver|http\.server|(http|live|webpack-dev)-server|vite|uvicorn|gunicorn|storybook|up)$/;
const FINISHES =
  /^(build|test|install|ci|lint|check|compile|package|publish|deploy|push|pull|fetch|clone|merge|rebase)(:.*)?$/;
const INTERACTIVE =
  /^(n?vim?|nano|emacs|less|more|man|h?top|btop|ssh|tmux|screen|tail|psql|mysql|sqlite3|ipython|irb|gdb|lldb)$/;
const INTERACTIVE_ALONE = /^(node|deno|python[\d.]*)$/;
const SHELLS =
  /^((ba|z|fi|k|c|tc|da|a|xon)?sh|pwsh|powershell|cmd|nu|wsl|git bash|command prompt|javascript debug terminal)$/;

/** Whether it runs until it is stopped: a watcher, a dev server, an editor, another shell. */
export function isEndless(commandLine: string): boolean {
  const words = commandLine.trim().toLowerCase().split(/\s+/);
  const program = programOf(words[0]);
  if (INTERACTIVE.test(program) || words.some((word) => WATCHES.test(word))) return true;
  if (WATCHES_BY_W.test(words.join(' '))) return true;
  if (words.length === 1 && (INTERACTIVE_ALONE.test(program) || SHELLS.test(program))) return true;
  // In `npm install && npm run dev`, the last part decides.
  const last = words.slice(words.findLastIndex((word) => word === '&&' || word.endsWith(';')) + 1);
  return last.some((word) => SERVES.test(word)) && !last.some((word) => FINISHES.test(word));
}

/** An unnamed terminal is titled after its foreground program, so any title but a shell's means that one is running. */
export function isProgramTitle(title: string): boolean {
  return /^[\w.+-]+( [\w:.+-]+)*$/.test(title) && !SHELLS.test(programOf(title.toLowerCase()));
}

function programOf(word: string): string {
  return word.replace(/^.*[\\/]|^-|\.exe$/g, '');
}
